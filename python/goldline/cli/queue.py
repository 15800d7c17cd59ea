"""`goldline queue`: the open audits, as files for annotators."""

from argparse import Namespace

from goldline.audits import label_studio, sheets
from goldline.audits.readings import open_audits
from goldline.cli.terminal import plain, say
from goldline.errors import InputError
from goldline.inputs.audit_forms import FIRST, SECOND
from goldline.report.render import write

WRITERS = {".xlsx": sheets.as_workbook, ".csv": sheets.as_csv, ".json": label_studio.as_tasks}


def queue(options: Namespace) -> None:
    output, kind = options.output, options.output.suffix.lower()
    if kind not in WRITERS:
        raise InputError(f"Cannot write {output}. End its name with one of: {', '.join(WRITERS)}.")
    audits = open_audits(options.out)
    # Typed text has no offsets, so every such entity would count as an error.
    if spans := {
        a.context["doc_class"] for each in audits.values() for a in each if a.needs_offsets
    }:
        say(
            f"warning: left out {', '.join(sorted(spans))}, where entities match by exact offsets. "
            "Label those documents of audit_queue in a tool that marks spans."
        )
        audits = {turn: [a for a in each if not a.needs_offsets] for turn, each in audits.items()}
    # A file of their own, so that the second annotator does not see the first one's answers.
    paths = {FIRST: output, SECOND: output.with_stem(f"{output.stem}-{SECOND}")}
    for path in paths.values():
        if kind != ".json" and path.is_file() and sheets.has_answers(path):
            raise InputError(f"{path} holds answers. Move it away, or give another --output.")
    for turn, path in paths.items():
        # An earlier file of second readings is emptied, so that they are not done twice.
        if turn == FIRST or audits[turn] or path.exists():
            write(path, WRITERS[kind](audits[turn]))
            overdue = sum(audit.is_overdue for audit in audits[turn])
            print(plain(f"{path}: {turn} readings: {len(audits[turn]):,}, overdue: {overdue:,}"))
    everything = audits[FIRST] + audits[SECOND]
    if kind == ".json":
        write(config := output.with_suffix(".xml"), label_studio.as_config(everything))
        print(plain(f"{config}: the labelling config"))
    if bare := {audit.context["doc_class"] for audit in everything if not audit.fields}:
        say(f"note: no field is known for {', '.join(sorted(bare))}. Add them to field_specs.")
    if any(not audit.context["url"] for audit in everything):
        say("note: some documents have no url. Give them one in documents.")
    say(f"Put what comes back in DIR/labels/, then: goldline load DIR --out {options.out}")
