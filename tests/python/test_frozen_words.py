"""What a frozen eval set keeps besides its labels, and sets in the first stored format."""

from dataclasses import replace
from pathlib import Path

import pytest

from goldline.engine.build import Build
from goldline.engine.project import ROOT, compiled_project
from goldline.inputs.options import ReadOptions
from goldline.inputs.reader import Reader
from support import pick, row, spec

# Written by `goldline export-set` at commit 51d05d1, from INPUTS.
FORMAT_1 = Path(__file__).parent / "cases/format_1/v1.jsonl"
# field: (type, label, extraction)
FIELDS = {
    "due": ("date", "2025-05-01", "1 May 2025"),
    "fee": ("number", "5", "5 €"),
    "note": ("string", None, "none"),
    "paid": ("boolean", None, "n/a"),
    "size": ("number", "2000", "2k"),
    "town": ("string", None, "nil"),
    "who": ("string", "illegible", "Li"),
}
INPUTS = {
    "labels": [row("d", name, field[1]) for name, field in FIELDS.items()],
    "extractions": [
        row("d", name, field[2], run_id=run_id)
        for name, field in FIELDS.items()
        for run_id in ("on set", "live")
    ],
    "field_specs": [spec(name, field[0]) for name, field in FIELDS.items()],
    "eval_sets": [{"eval_set": "v1", "document_id": "d"}],
    "runs": [{"run_id": "on set", "eval_set": "v1"}],
}
AS_FROZEN = {
    "due": "correct",
    "fee": "correct",
    "note": "correct_absent",
    "paid": "correct_absent",
    "size": "correct",
    "town": "spurious",
}


def built(project=None, **changes):
    build = Build(project=project)
    sources = {table: [rows] for table, rows in (INPUTS | changes).items()}
    build.land_all(Reader(build, ReadOptions(), print).read(sources))
    return build


def verdicts(build, run_id):
    found = build.rows("field_verdicts", "where run_id = $1", run_id)
    return dict(pick(verdict, "field_name outcome") for verdict in found)


@pytest.fixture(scope="module")
def frozen():
    with built() as build:
        return build.rows("frozen_eval_sets")


def test_editing_the_word_lists_moves_no_frozen_verdict(frozen, tmp_path):
    project = compiled_project()
    nodes = dict(project.nodes)
    for name, word in {
        "null_words": "nil",
        "unreadable_words": "smudged",
        "date_words": "june,month,6,",
        "scale_words": "m,6",
        "currencies": "USD,$",
    }.items():
        seed, path = nodes[f"goldline_{name}"], tmp_path / f"{name}.csv"
        header = (ROOT / seed.code).read_text(encoding="utf-8").splitlines()[0]
        path.write_text(f"{header}\n{word}\n")
        nodes[seed.name] = replace(seed, code=str(path))

    with built(replace(project, nodes=nodes), frozen_eval_sets=frozen) as build:
        assert verdicts(build, "on set") == AS_FROZEN
        assert verdicts(build, "live") == {
            **dict.fromkeys(["due", "fee", "size", "who"], "wrong"),
            **dict.fromkeys(["note", "paid"], "spurious"),
            "town": "correct_absent",
        }
        assert build.rows("eval_set_summary")[0]["has_rule_edits"]


def test_has_alternatives_counts_in_the_fingerprint(frozen):
    specs = [given | {"has_alternatives": True} for given in INPUTS["field_specs"]]
    with built(field_specs=specs) as build:
        assert build.rows("frozen_eval_sets")[0]["fingerprint"] != frozen[0]["fingerprint"]


def test_a_set_of_format_1_verifies_and_scores_as_it_did():
    with built(frozen_eval_sets=FORMAT_1) as build:
        assert verdicts(build, "on set") == AS_FROZEN | {"who": "wrong"}
        [summary] = build.rows("eval_set_summary")
        assert summary["fingerprint"] in FORMAT_1.read_text(encoding="utf-8")
        assert not summary["has_rule_edits"]
        assert build.rows("input_issues", "where issue_type = 'eval_set_without_words'")
