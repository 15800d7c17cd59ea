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


def with_words(folder, **lists):
    """The project, with one word in each of these lists."""
    project = compiled_project()
    nodes = dict(project.nodes)
    for name, word in lists.items():
        seed, path = nodes[f"goldline_{name}"], folder / f"{name}.csv"
        header = (ROOT / seed.code).read_text(encoding="utf-8").splitlines()[0]
        path.write_text(f"{header}\n{word}\n", encoding="utf-8")
        nodes[seed.name] = replace(seed, code=str(path))
    return replace(project, nodes=nodes)


def test_own_words_for_absent_are_known_in_any_spelling(tmp_path):
    texts = {"due": "1 Jan 1900", "who": "E\u0301LUDE\u0301", "town": " Éludé", "note": "éludés"}
    rows = [row("d", name, text) for name, text in texts.items()]
    answers = [given | {"run_id": "live"} for given in rows]
    project = with_words(tmp_path, null_words="1900-01-01\néludé")
    with built(project, labels=rows, extractions=answers) as build:
        assert verdicts(build, "live") == {
            **dict.fromkeys(FIELDS, "correct_absent"),
            "note": "correct",
        }


def test_what_was_extracted_is_no_part_of_a_set():
    def frozen_beside(answer):
        tables = {
            "labels": [row("d", "fee", "$5")],
            "extractions": [row("d", "fee", answer, run_id="live")],
        }
        with built(**tables, runs=[{"run_id": "live"}], field_specs=[spec("fee", "auto")]) as build:
            return {record["fingerprint"] for record in build.rows("frozen_eval_sets")}

    assert len(frozen_beside("$5") | frozen_beside("$6")) == 1


def test_editing_the_word_lists_moves_no_frozen_verdict(frozen, tmp_path):
    project = with_words(
        tmp_path,
        null_words="nil",
        unreadable_words="smudged",
        date_words="june,month,6,",
        scale_words="m,6",
        currencies="USD,$",
    )
    with built(project, frozen_eval_sets=frozen) as build:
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
