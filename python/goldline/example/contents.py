"""What a generated contract holds, and the ways in which an extractor may write it."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from goldline.example.contract import TERMS

TRADES = ["Freight", "Analytics", "Packaging", "Facilities", "Robotics", "Print", "Catering"]
LAWS = ["England and Wales", "New York", "Delaware", "Ontario", "Germany", "Singapore"]
MILESTONES = ["Discovery workshop", "Design sign-off", "Pilot delivery", "Final acceptance"]
REGULATIONS = ["GDPR", "Sarbanes-Oxley Act", "Bribery Act 2010", "HIPAA"]


@dataclass(frozen=True)
class Value:
    field_name: str
    truth: str | None
    spellings: list[str]
    mistake: str
    item_id: str | None = None
    span_start: int | None = None


def contents(random: Random, doc_class: str) -> list[Value]:
    start = date(2025, 1, 1) + timedelta(random.randrange(540))
    party = f"Example {random.choice(TRADES)} {random.randrange(100, 999)} Ltd"
    number = f"{doc_class[:2].upper()}-{random.randrange(10**6):06d}"
    law, other_law = random.sample(LAWS, 2)
    exclusive = random.random() < 0.3
    values = [
        Value("counterparty", party, [party.upper(), f"{party}."], "Example Holdings plc"),
        Value("contract_number", number, [], number[:-1]),
        _date(random, "effective_date", start),
        _date(random, "end_date", start + timedelta(365)),
        _amount(random, "total_value"),
        _amount(random, "liability_cap", is_present=random.random() < 0.6),
        _term(random, "payment_terms"),
        _term(random, "renewal_type"),
        Value("governing_law", law, [f" {law.lower()}"], other_law),
        Value("is_exclusive", str(exclusive), ["yes" if exclusive else "no"], str(not exclusive)),
    ]
    if doc_class == "sow":
        for item, name in enumerate(random.sample(MILESTONES, random.randint(1, 3))):
            values.append(Value("milestones.name", name, [f"{name}:"], "Milestone", str(item)))
            values.append(_amount(random, "milestones.fee", item_id=str(item)))
    if doc_class == "msa":
        for place, name in enumerate(random.sample(REGULATIONS, random.randint(0, 2))):
            values.append(Value("regulation", name, [], "Act", span_start=400 + 900 * place))
    return values


def _date(random: Random, name: str, day: date) -> Value:
    spellings = [f"{day:%d/%m/%Y}", f"{day:%B} {day.day}, {day.year}", f"{day:%d-%b-%y}"]
    mistake = random.choice([f"{day + timedelta(random.choice([3, 30, 365]))}", f"{day:%B %Y}"])
    return Value(name, day.isoformat(), spellings, mistake)


def _amount(
    random: Random, name: str, is_present: bool = True, item_id: str | None = None
) -> Value:
    amount = random.randrange(10, 4000) * 250
    spellings = [f"${amount:,}.00", f"{amount:,} USD", f"${amount / 1000:g}k"]
    mistake = random.choice([f"${amount * 10:,}", f"${amount // 2:,}", f"€{amount:,}"])
    return Value(name, f"USD {amount}" if is_present else None, spellings, mistake, item_id)


def _term(random: Random, name: str) -> Value:
    canonical, other = random.sample(sorted(TERMS[name]), 2)
    mistake = random.choice([other, other, "see schedule"])
    return Value(name, canonical, [canonical.title(), TERMS[name][canonical]], mistake)
