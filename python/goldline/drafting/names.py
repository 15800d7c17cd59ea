"""What a field's name says that it holds, and the rule that suits such text."""

import re
from collections.abc import Collection

type Row = dict[str, str]
AUTO = {"field_type": "auto"}
NUMBERED = "(number|num|no|nr|nummer|id)"
# Each is held against the end of a name's words, and the first that fits is the name's kind.
KINDS = {
    "phone": rf"(\w*phone|tel|telefon|telefono|fax|mobile) ?{NUMBERED}?",
    "account": rf"(account|acct|iban|konto) ?{NUMBERED}?|(routing|card) ?{NUMBERED}|sort code",
    "id": rf"{NUMBERED}|\w+(number|nummer|nr)|(post|zip|bar)?code|identifier|ref|reference|zip|plz"
    "|sku|upc|ean|gtin|isbn|vin|ssn|ein|tin|npi|mrn|siret|uuid|bic|swift|serial|version|section|clause"
    r"|(numero|codice|codigo) (?!d[ei] )\w+|last (four|4)"
    "|(e ?mail|ip|mac|web)( address)?|url|website|(file|user|host|domain) ?name",
    "name": r"(\w*name|address|addr|street)( line)?( ?\d)?|city|company|vendor|supplier|merchant"
    "|seller|buyer|customer|employer|(counter)?party|payee|payer|recipient|sender|(bill|ship) to"
    "|adresse|anschrift|nom|nombre",
    "amount": r"\w*(total|amount|price)|cost|tax|fee|balance|quantity|qty|count|cnt|rate|discount",
}


def kind_of(field_name: str) -> str | None:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", field_name.replace("#", " no"))
    words = " ".join(spaced.lower().split())
    return next((kind for kind, end in KINDS.items() if re.search(rf"\b({end})$", words)), None)


def is_identifier(field_name: str) -> bool:
    return kind_of(field_name) in ("phone", "account", "id")


def text_rule(field_name: str, values: Collection[str] = (), has_figures: bool = False) -> Row:
    """`has_figures` says that some of the values could be read as numbers or dates."""

    def some(pattern: str) -> bool:
        return any(re.search(pattern, value.strip()) for value in values)

    kind = kind_of(field_name)
    # A ledger's account 10.100 is not 101.00.
    if kind == "phone" or (kind == "account" and not some(r"\d\.\d")):
        rule = "alphanumeric"
    elif is_identifier(field_name):
        # `auto` forgives the spacing of "AB 12", but would take the code 1.10 for 1.1.
        if some(r"\s") and not has_figures:
            return AUTO
        rule = "normalized"
    elif kind == "name" and not has_figures and not some(r"^\S*(@|://)\S*$"):
        rule = "loose"
    else:
        return AUTO
    return {"field_type": "string", "match_rule": rule}
