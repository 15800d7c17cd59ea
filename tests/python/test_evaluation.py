import random
from enum import Enum

import pytest
from rulechef import core, evaluation

import goldline

WORDS = ["Li", "li", "May", "Paris", "None", " ", "n/a"]


def random_output(chance, task_type):
    if task_type == core.TaskType.CLASSIFICATION:
        return {"label": chance.choice(["spam", "ham", "none", ""])}
    spans = []
    for _ in range(chance.randrange(4)):
        text, start = chance.choice(WORDS), chance.randrange(3)
        span = {"text": text, "start": start, "end": start + len(text)}
        if task_type == core.TaskType.NER:
            span[chance.choice(["type", "label"])] = chance.choice(["PER", "LOC", "DATE"])
        spans.append(span)
    return {"entities" if task_type == core.TaskType.NER else "spans": spans}


def random_problem(seed, task_type):
    chance = random.Random(seed)
    rules = [core.Rule(f"r{n}", f"rule {n}", "", core.RuleFormat.REGEX, "") for n in range(4)]
    dataset = core.Dataset("generated", core.Task("task", "", {}, {}, task_type))
    for number in range(60):
        given, expected = {"text": str(number)}, random_output(chance, task_type)
        if number % 5:
            dataset.examples.append(core.Example(str(number), given, expected, "llm_generated"))
        else:
            dataset.corrections.append(core.Correction(str(number), given, {}, expected))

    def apply(chosen, given, kind, text_field):
        outputs = [
            random_output(random.Random(f"{seed} {rule.id} {given}"), kind)
            for rule in chosen
            if rule.id != "r3"
        ]
        if kind == core.TaskType.CLASSIFICATION or not outputs:
            return outputs[0] if outputs else {}
        [key] = outputs[0]
        return {key: [span for output in outputs for span in output[key]]}

    return rules, dataset, apply


def assert_equal(ours, theirs):
    for name, value in vars(ours).items():
        wanted = getattr(theirs, name)
        if name == "per_class":
            value, wanted = ([vars(metrics) for metrics in side] for side in (value, wanted))
        assert value == (pytest.approx(wanted) if isinstance(wanted, float) else wanted), name


@pytest.mark.parametrize("mode", ["text", "exact"])
@pytest.mark.parametrize("task_type", ["ner", "extraction", "classification"])
def test_agrees_with_rulechef(task_type, mode):
    problem = random_problem(len(task_type + mode), core.TaskType(task_type))
    ours = goldline.evaluate_dataset(*problem, mode)
    assert_equal(ours, evaluation.evaluate_dataset(*problem, mode))
    assert ours.total_tp and ours.total_fp and ours.total_fn
    assert ours.to_dict().keys() == evaluation.EvalResult().to_dict().keys()
    for mine, theirs in zip(
        goldline.evaluate_rules_individually(*problem, mode, max_samples=3),
        evaluation.evaluate_rules_individually(*problem, mode, max_samples=3),
        strict=True,
    ):
        assert_equal(mine, theirs)


def test_our_own_dataclasses_and_overlap():
    expected = {"entities": [{"text": "New York", "type": "LOC", "start": 0, "end": 8}]}
    got = {"entities": [{"text": "York", "type": "LOC", "start": 4, "end": 8}]}
    dataset = goldline.Dataset(corrections=[goldline.Correction({"text": "New York"}, expected)])

    def evaluate(*options):
        return goldline.evaluate_dataset([goldline.Rule("r")], dataset, lambda *_: got, *options)

    assert evaluate("overlap").per_class == [goldline.ClassMetrics("LOC", 1, 0, 0)]
    assert evaluate("overlap", 0.6).failures == [
        {"input": {"text": "New York"}, "expected": expected, "got": got, "is_correction": True}
    ]
    with pytest.raises(goldline.InputError, match="text, exact or overlap"):
        evaluate("fuzzy")


def test_nothing_to_score_gives_zeros():
    empty = goldline.Dataset([goldline.Example({}, {"entities": []})])
    result = goldline.evaluate_dataset([], empty, lambda *_: {})
    assert (result.total_docs, result.exact_match, result.micro_f1) == (1, 1.0, 0.0)
    assert goldline.evaluate_dataset([], goldline.Dataset(), lambda *_: {}).total_docs == 0
    assert goldline.ClassMetrics("x").to_dict()["f1"] == 0.0


@pytest.mark.parametrize("others", [[], [{"text": 5, "type": "number"}]])
def test_an_entry_scores_the_same_whatever_stands_beside_it(others):
    word = Enum("Word", {"BO": "Bo", "PERSON": "person"}, type=str)
    expected = {"entities": [{"text": "Bo", "type": "person"}, *others]}
    got = {"entities": [{"text": word.BO, "type": word.PERSON}, *others]}
    dataset = goldline.Dataset([goldline.Example({}, expected)])
    assert goldline.evaluate_dataset([], dataset, lambda *_: got).micro_f1 == 1
