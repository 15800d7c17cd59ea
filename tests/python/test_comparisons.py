import json
import random

import pytest
from scipy.stats import binomtest, ttest_rel

import goldline
from simulate_gate import Scenario, failure_rate
from support import one, pick, published, row, rows_of, spec, write_tables


def runs(classes, column="doc_class"):
    """`classes` maps a name in `column` to each document's old and new answer; "x" is right."""
    tables = {"labels": [], "extractions": [], "documents": []}
    for name, answers in classes.items():
        for number, (old, new) in enumerate(answers):
            document = f"{name} {number}"
            tables["documents"].append({"document_id": document, column: name})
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
        assert 1 <= found[name]["p_value"] / (3 * reference.pvalue) < 1.4
        bounds = reference.confidence_interval(1 - 0.05 / 3)
        assert pick(found[name], "delta_low delta_high") == pytest.approx(bounds)
    # Ten changed documents prove no more than ten tosses of a coin.
    assert found["broke"]["p_value"] == pytest.approx(3 * binomtest(0, 10).pvalue)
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


def gate(cli, folder, tables, expect):
    """The printed report, which must be the written one, and the JSON."""
    out = folder / "out"
    options = ["--out", out, "--candidate", "new", "--against", "old"]
    printed = cli("gate", write_tables(folder, **tables), *options, expect=expect).out
    assert printed.strip() == (out / "gate.md").read_text("utf-8").replace("\x1b", " ").strip()
    return printed, json.loads((out / "gate.json").read_text())


@pytest.mark.parametrize("is_required", [True, False])
def test_one_field_falls_while_the_others_improve(cli, tmp_path, is_required):
    # Of 500 values of field_0, 475 are right before. After, 96 more are lost: 48 wrong, 48 blank.
    answers = [("xyy", "yxx")] * 48 + [("xyy", " xx")] * 48
    answers += [("yxx", "yxx")] * 25 + [("xxx", "xxx")] * 379
    tables = runs({"c": answers})
    tables["field_specs"] = [spec("field_0", is_required=is_required), spec("field_1")]
    tables["field_specs"].append(spec("field_2"))
    printed, outcome = gate(cli, tmp_path, tables, expect=int(is_required))
    assert outcome["classes"][0]["verdict"] == "improved"
    assert outcome["regressed_field_count"] == is_required
    assert ("### What fell" in printed, "### Optional" in printed) == (is_required, not is_required)
    [line] = [line for line in printed.splitlines() if "field_" in line]
    assert line.startswith("| *all* | c | field_0 | 500 | 95.0% | 75.8% | -19.20 |")
    # 379 of 452 answers are right, at a confidence of 0.9.
    assert line.endswith("| 95.0% -> 83.8% | 95.0% -> 75.8% | 0.050 -> 0.062 |")


def test_one_customer_falls_while_the_others_improve(cli, tmp_path):
    right, wrong = "x" * 10, "x" * 9 + "y"
    # 974 of its 1,000 values are right before, and 844 after. No one field loses more than 13.
    lost = [(right, right[:place] + "yy" + right[place + 2 :]) for place in range(0, 10, 2)] * 13
    customers = {
        "a|b <i>\x1b @all": lost + [(wrong, wrong)] * 26 + [(right, right)] * 9,
        "big": [("y" * 10, right)] * 40 + [(right, right)] * 355,
        "*tiny*": [(right, right)] * 5,
    }
    printed, outcome = gate(cli, tmp_path, runs(customers, "customer_id"), expect=1)
    assert outcome["classes"][0]["delta"] == pytest.approx((400 - 130) / 5000)
    assert pick(outcome, "regressed_class_count regressed_customer_count") == (0, 1)
    line = next(line for line in printed.splitlines() if "&lt;" in line)
    assert line.startswith(
        "| a\\|b &lt;i&gt;  @\u200ball | unclassified | *all* | 100 | 97.4% | 84.4% |"
    )
    assert line.endswith("| 97.4% -> 84.4% | 97.4% -> 84.4% | 0.074 -> 0.056 |")
    assert "rule out a fall: \\*tiny\\*." in printed


def test_a_fall_too_thin_for_any_class_shows_in_the_whole():
    classes = {name: [("x", "y")] * 4 + SAME for name in "abcde"}
    scores = goldline.score(**runs(classes), runs=COMPARED)
    verdicts = {pick(c, "verdict gate_result") for c in rows_of(scores, "run_comparisons")}
    assert verdicts == {("no_change", "regressed")}
    fallen = one(scores, "gate_checks", "verdict = 'regressed'")
    assert pick(fallen, "customer_id doc_class field_name document_count") == (
        None,
        None,
        None,
        220,
    )


def test_one_long_document_is_one_piece_of_evidence():
    tables = runs({"a": [("x" * 200, "y" * 200), *SAME], "b": SAME}, "customer_id")
    assert one(goldline.score(**tables, runs=COMPARED), "gate_results")["result"] == "passed"


def test_equal_models_pass_and_a_two_point_drop_fails():
    assert failure_rate(Scenario(classes=2), 200) <= 0.05
    assert failure_rate(Scenario(drop=0.02), 40) >= 0.9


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
