"""Label Studio tasks, and the labelling config that goes with them."""

import html
import itertools
import json
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from goldline.audits.readings import Audit, all_fields
from goldline.inputs.audit_forms import CELL_MARK, NOTHING, OTHER_MARK, TASK_CONTEXT

LINK, NOTE = TASK_CONTEXT


def as_tasks(audits: list[Audit]) -> bytes:
    tasks = [{"data": audit.context | {LINK: _link(audit), NOTE: _note(audit)}} for audit in audits]
    return json.dumps(tasks, indent=1).encode()


def as_config(audits: list[Audit]) -> bytes:
    """A project has one config, so it has every class's fields, and each task names its own."""
    view = Element("View")
    SubElement(view, "HyperText", name=LINK, value=f"${LINK}", inline="true", clickableLinks="true")
    SubElement(view, "Text", name=NOTE, value=f"${NOTE}")
    _choices(view, NOTHING, ["The document has none of these fields"], is_list=True)
    fields = all_fields(audits)
    for group, members in itertools.groupby(fields, lambda slot: slot.item_group):
        if group:
            headers = [slot.header for slot in members]
            SubElement(view, "Header", value=f" {CELL_MARK} ".join(headers), size="5")
            hint = f"One item a line, with {CELL_MARK} between its cells"
            _text(view, CELL_MARK.join(headers), hint, is_list=True)
            continue
        for slot in members:
            SubElement(view, "Header", value=slot.header, size="5")
            if fields[slot]:
                _choices(view, slot.header, fields[slot], slot.is_list)
                _text(view, slot.header + OTHER_MARK, "Or another value", slot.is_list)
            else:
                hint = "One value a line" if slot.is_list else "As printed"
                _text(view, slot.header, hint, slot.is_list)
    indent(view)
    return tostring(view, encoding="unicode").encode()


def _link(audit: Audit) -> str:
    shown = html.escape(audit.context["url"] or audit.context["document_id"])
    return f'<a href="{shown}" target="_blank">{shown}</a>' if audit.link else f"<p>{shown}</p>"


def _note(audit: Audit) -> str:
    names = ", ".join(slot.name for slot in audit.fields)
    return f"{audit.context['doc_class']} {audit.context['document_id']}. Label: {names}."


def _choices(view: Element, name: str, values: list[str], is_list: bool) -> None:
    kind, layout = "multiple" if is_list else "single", "select" if values[10:] else "inline"
    control = SubElement(view, "Choices", name=name, toName=NOTE, choice=kind, layout=layout)
    for value in values:
        # Label Studio would take $ for the start of a variable. It exports the alias.
        alias = {"alias": value} if "$" in value else {}
        SubElement(control, "Choice", alias, value=value.replace("$", "\uff04"))


def _text(view: Element, name: str, hint: str, is_list: bool) -> None:
    size = {"rows": "4"} if is_list else {"maxSubmissions": "1"}
    SubElement(view, "TextArea", size, name=name, toName=NOTE, placeholder=hint, editable="true")
