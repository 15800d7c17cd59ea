"""Paired tests over documents, which share one allowance for false alarms.

The classes are one family. The whole, the required fields and the customers are another. Each is
tested two-sided at `significance`, so each calls a fall by chance at most half as often, and the
gate, which fails on either, at most that often. Optional fields fail nothing, and are a third.

Runs that are compared for being neighbours in a ranking were chosen by their results, so the
allowance is split among all the pairs that could have been. Their whole is a family of its own.
"""

from math import log2
from typing import Any

import pyarrow as pa

from goldline.statistics.frames import groups

type Row = dict[str, Any]

COMPARISON = ["run_id", "compare_to", "label_basis"]
CUT = ["cut_customer_id", "cut_doc_class", "cut_field_name"]
SCHEMA = pa.schema(
    dict.fromkeys([*COMPARISON, *CUT, "verdict"], pa.string())
    | dict.fromkeys(["delta_low", "delta_high", "p_value", "detectable_drop"], pa.float64())
    | {"is_duplicate": pa.bool_()}
)
POWER = 0.8
CLASS_LEVEL = 1
WHOLE_LEVEL = 3


def judge(differences: pa.Table) -> pa.Table:
    rows = []
    order = [("is_required", "descending"), ("level_number", "ascending")]
    for tests in groups(differences.sort_by(order), COMPARISON):
        # Tests of the same values are made once, under the first of their names.
        firsts: dict[tuple[str, ...], Row] = {}
        for test in tests:
            firsts.setdefault(_extent(test), test)
        results = _judge_families(list(firsts.values()))
        rows += [
            test | results[_extent(test)] | {"is_duplicate": test is not firsts[_extent(test)]}
            for test in tests
        ]
    return pa.Table.from_pylist(rows, SCHEMA)


def _extent(test: Row) -> tuple[str, ...]:
    return tuple(test[name.replace("cut_", "sole_")] or test[name] for name in CUT)


def _judge_families(tests: list[Row]) -> dict[tuple[str, ...], Row]:
    classes = [test for test in tests if test["level_number"] == CLASS_LEVEL]
    small = {
        test["cut_doc_class"]
        for test in classes
        if test["standard_error"] is None or test["document_count"] < test["min_documents"]
    }
    parts = [test for test in tests if test["level_number"] != CLASS_LEVEL]
    shares = {_extent(test): 1 / max(1, len(classes) - len(small)) for test in classes}
    for is_required in (True, False):
        shares |= _shares([test for test in parts if test["is_required"] == is_required])
    for test in parts:
        if test["is_ranked"] and test["level_number"] == WHOLE_LEVEL:
            shares[_extent(test)] = 1
    return {
        _extent(test): _judge(
            test, shares[_extent(test)] / test["possible_pair_count"], _extent(test)[1] in small
        )
        for test in tests
    }


def _shares(tests: list[Row]) -> dict[tuple[str, ...], float]:
    """Each test's share of its family's allowance, by a weighted Bonferroni correction.

    Half is split equally, and half by how far the runs differ, so that a small customer that broke
    is not lost among hundreds of quiet tests. A test whose changes would prove nothing even if they
    all went one way needs no share (Tarone's rule). Neither looks at which run was the better.
    """
    stakes = {
        _extent(test): test["squared_moves"] / test["total_size"]
        for test in tests
        if test["gross_move"] and _chance_of_signs(test, test["gross_move"]) < test["significance"]
    }
    equal, total = 1 / max(1, len(stakes)), sum(stakes.values()) or 1
    return {_extent(test): (equal + stakes.get(_extent(test), 0) / total) / 2 for test in tests}


def _chance_of_signs(test: Row, net_move: float) -> float:
    """Two-sided: how often equally good runs would differ by this many values.

    This is the sign test, on the effective number of documents that changed. Where most values
    changed, a bound is sharper: equal runs differ no more than if each tossed a coin a document.
    """
    if not test["gross_move"]:
        return 1.0
    changed = test["gross_move"] ** 2 / test["squared_moves"]
    documents = test["total_size"] ** 2 / test["squared_sizes"]
    return min(
        _chance_of_lead(changed, abs(net_move) / test["gross_move"]),
        _chance_of_lead(2 * documents, abs(net_move) / test["total_size"]),
    )


def _chance_of_lead(tosses: float, lead: float) -> float:
    """How often either side of a fair coin leads by this share of the tosses, or more."""
    from scipy.special import betainc

    behind = tosses * max(0.0, 1 - lead) / 2
    return 2 * float(betainc(tosses - behind, behind + 1, 0.5))


def _judge(test: Row, share: float, is_in_small_class: bool) -> Row:
    from scipy.special import stdtr, stdtrit

    delta, error, freedom = test["delta"], test["standard_error"], test["sampled_documents"] - 1
    if error is None:
        return {"verdict": "inconclusive"}
    # The t-test alone is too bold when few documents changed, or all changed alike.
    t_chance = 2 * stdtr(freedom, -abs(delta) / error) if error > 1e-12 else 0.0
    p_value = min(1.0, max(t_chance, _chance_of_signs(test, test["net_move"])) / share)
    is_significant = p_value < test["significance"]

    if is_in_small_class:
        verdict = "inconclusive"
    elif is_significant and abs(delta) >= test["least_effect"] - 1e-12:
        verdict = "regressed" if delta < 0 else "improved"
    elif test["document_count"] < test["min_documents"]:
        verdict = "inconclusive"
    else:
        verdict = "no_change"

    tail = test["significance"] * share / 2
    critical = -stdtrit(freedom, tail)
    low, high = delta - critical * error, delta + critical * error
    if not is_significant:
        low, high = min(low, 0.0), max(high, 0.0)
    # Runs that never differ show no noise, yet k broken values only reach t = sqrt(k), and 2^-k.
    least_countable = max(critical**2, -log2(tail)) / test["old_judged_count"]
    detectable = (critical + stdtrit(freedom, POWER)) * error
    return {
        "verdict": verdict,
        "p_value": p_value,
        "delta_low": max(-1.0, low),
        "delta_high": min(1.0, high),
        "detectable_drop": min(1.0, max(detectable, least_countable, test["least_effect"])),
    }
