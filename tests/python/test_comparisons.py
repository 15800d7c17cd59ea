import json
import random

import pytest
from scipy.stats import ttest_rel

import goldline
import simulate
from support import one, pick, published, row, rows_of, write_tables


def runs(classes):
    """`classes` maps a name to each document's old and new answer; "x" is right."""
    tables = {"labels": [], "extractions": [], "documents": []}
    for name, answers in classes.items():
        for number, (old, new) in enumerate(answers):
            document = f"{name} {number}"
            tables["documents"].append({"document_id": document, "doc_class": name})
            tables["labels"] += [row(document, f"field_{n}", "x") for n in range(len(old))]
            for run_id, values in [("old", old), ("new", new)]:
                tables["extractions"] += [
                    row(document, f"field_{n}", value, run_id=run_id, confidence=0.9)
                    for n, value in enumerate(values)
                ]
    return tables


TEN_BROKE = [("x", "y")] * 10 + [("y", "y")] * 50 + [("x", "x")] * 440
SAME = [("x", "x")] * 40
COMPARED = [{"run_id": "new", "compare_to": "old"}, {"run_id": "old", "is_baseline": True}]


def test_verdicts_come_from_a_corrected_paired_test():
    chance = random.Random(8)
    noisy = [["".join(chance.choices("xxxxy", k=5)) for _ in range(2)] for _ in range(200)]
    classes = {
        "broke": TEN_BROKE,
        "noisy": noisy,
        "skipped": [("x", "")] * 40,
        "few": [("x", "y")] * 29,
    }
    scores = goldline.score(**runs(classes), runs=COMPARED)
    found = {c["doc_class"]: c for c in rows_of(scores, "run_comparisons")}
    assert {name: c["verdict"] for name, c in found.items()} == {
        "broke": "regressed",
        "noisy": "no_change",
        "skipped": "regressed",
        "few": "inconclusive",
    }
    for name in ("broke", "noisy"):
        old, new = ([a[side].count("x") / len(a[side]) for a in classes[name]] for side in (0, 1))
        reference = ttest_rel(new, old)
        assert found[name]["p_value"] == pytest.approx(min(1, 3 * reference.pvalue))
        bounds = reference.confidence_interval(1 - 0.05 / 3)
        assert pick(found[name], "delta_low delta_high") == pytest.approx(bounds)
    names = "delta precision_delta recall_delta ece_delta"
    assert pick(found["broke"], names) == pytest.approx((-0.02, -0.02, -0.02, 0.02))
    changes = rows_of(scores, "value_changes", "doc_class = 'broke'")
    assert [pick(c, "change compared_value extracted_value") for c in changes] == [
        ("broke", "x", "y")
    ] * 10
    assert one(scores, "baseline_field_lift", "doc_class = 'skipped'")["lift"] == -1


def test_runs_on_different_sets_are_not_compared():
    scores = goldline.score(
        **runs({"c": SAME}),
        runs=[{"run_id": "new", "compare_to": "old", "eval_set": "v1"}],
        eval_sets=[{"eval_set": "v1", "document_id": "c 0"}],
    )
    assert not rows_of(scores, "run_comparisons")
    assert one(scores, "gate_results")["result"] == "different_sets"
    assert one(scores, "input_issues", "issue_type = 'runs_not_comparable'")


@pytest.mark.parametrize(
    ("classes", "options", "code"),
    [
        ({"c": SAME}, [], 0),
        ({"c": TEN_BROKE}, ["--least-effect", "0.03"], 0),
        ({"c": TEN_BROKE, "few": SAME[:5]}, [], 1),
        ({"c": SAME, "few": SAME[:5]}, [], 3),
        ({"c": SAME}, ["--candidate", "typo"], 2),
        ({"c": SAME}, ["--candidate", "old"], 2),
        ({"c": SAME}, ["--eval-set", "typo"], 2),
    ],
)
def test_exit_codes(cli, tmp_path, classes, options, code):
    write_tables(tmp_path, **runs(classes))
    cli(
        "gate",
        tmp_path,
        "--out",
        tmp_path / "out",
        "--candidate",
        "new",
        "--against",
        "old",
        *options,
        expect=code,
    )


def test_nothing_audited_never_passes(cli, tmp_path):
    tables = runs({"c": SAME})
    tables["labels"] = [label | {"source": "synthetic"} for label in tables["labels"]]
    write_tables(tmp_path, **tables)
    cli(
        "gate",
        tmp_path,
        "--out",
        tmp_path / "out",
        "--candidate",
        "new",
        "--against",
        "old",
        expect=3,
    )


def test_better_overall_and_worse_on_one_class(cli, tmp_path):
    name = "a|b <img> @all [x](y)"
    write_tables(tmp_path, **runs({name: [("xx", "xy")] * 40, "big": [("yy", "xx")] * 400}))
    result = cli(
        "gate",
        tmp_path,
        "--out",
        tmp_path / "out",
        "--candidate",
        "new",
        "--against",
        "old",
        expect=1,
    )
    assert "worse in a\\|b &lt;img&gt; @\u200ball \\[x\\](y)" in result.out
    assert "field_1" in result.out and "field_0" not in result.out
    worst = json.loads((tmp_path / "out/gate.json").read_text())["classes"][0]
    assert (worst["doc_class"], worst["worse_fields"][0]["broke_count"]) == (name, 40)


def test_equal_models_pass_and_a_two_point_drop_fails():
    assert simulate.gate_failures(150, 0)["gate fails"] <= 0.05
    assert simulate.gate_failures(20, 0.02)["first class regressed"] >= 0.95


def test_a_frozen_set_outlasts_edits_and_travels_as_a_file(cli, tmp_path):
    folder, out, job = tmp_path / "in", tmp_path / "out", tmp_path / "job"
    tables = runs({"c": TEN_BROKE + SAME})
    write_tables(folder, **tables)
    assert "500" in cli("draw-set", folder, "--name", "v1").out
    cli("draw-set", folder, "--name", "v1", expect=2)
    write_tables(folder, runs=[{"run_id": run, "eval_set": "v1"} for run in ("old", "new")])

    def results():
        cli("run", folder, "--out", out)
        return published(out, "from eval_set_results order by run_id")

    frozen = results()
    assert [r["document_count"] for r in frozen] == [500, 500]
    write_tables(
        folder,
        labels=[label | {"value": "y"} for label in tables["labels"]],
        field_specs=[
            {
                "field_name": "field_0",
                "field_type": "string",
                "match_rule": "similarity",
                "tolerance": 0,
            }
        ],
    )
    assert results() == frozen
    [edits] = published(out, "from eval_set_summary")
    assert pick(edits, "edited_document_count has_rule_edits") == (500, True)

    cli("export-set", "v1", "--out", out, "--to", job)
    write_tables(job, extractions=tables["extractions"])
    gate = ["gate", job, "--candidate", "new", "--against", "old", "--out"]
    assert frozen[0]["fingerprint"][:12] in cli(*gate, tmp_path / "a", expect=1).out
    exported = job / "frozen_eval_sets/v1.jsonl"
    exported.write_text(
        exported.read_text().replace('"parsed_value": "x"', '"parsed_value": "y"', 1)
    )
    assert "fingerprint" in cli(*gate, tmp_path / "b", expect=2).err

    members = folder / "eval_sets/v1.jsonl"
    members.write_text(members.read_text().split("\n", 1)[1])
    assert "new version" in cli("run", folder, "--out", out, expect=2).err


def test_a_set_freezes_only_when_every_member_is_labelled():
    members = [{"eval_set": "v1", "document_id": name} for name in ("c 0", "c 99")]
    found = rows_of(goldline.score(**runs({"c": SAME}), eval_sets=members), "eval_set_summary")
    assert [pick(c, "labelled_document_count is_frozen is_small") for c in found] == [
        (1, False, True),
        (0, False, True),
    ]


def test_beating_a_run_that_never_saw_the_documents_is_no_pass(cli, tmp_path):
    tables = runs({"c": [("x", "x")] * 40})
    tables["extractions"] = [r for r in tables["extractions"] if r["run_id"] == "new"]
    tables["extractions"].append(row("elsewhere", "field_0", "x", run_id="old"))
    write_tables(tmp_path, **tables)
    options = ["--out", tmp_path / "out", "--candidate", "new", "--against", "old"]
    assert "has no extraction" in cli("gate", tmp_path, *options, expect=3).out
