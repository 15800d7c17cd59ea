import random
from datetime import date, timedelta

import goldline
import simulate
from support import row, rows_of


def test_a_fall_from_96_to_88_is_alerted_within_a_week():
    assert simulate.drop_alerts(60, 0.88)["any drop alert"] >= 0.9


def test_a_steady_class_raises_a_false_alert_under_once_in_100_days():
    assert simulate.drop_alerts(300, 0.96)["any drop alert"] < 0.01


def test_drift_is_alerted_before_accuracy_moves():
    chance = random.Random(7)
    tables = {"labels": [], "extractions": [], "documents": []}
    for doc_class in ("steady", "drifting"):
        for number in range(35 * 20):
            document, age = f"{doc_class} {number}", number // 20
            day = date(2025, 3, 31) - timedelta(age)
            tables["documents"].append(
                {"document_id": document, "doc_class": doc_class, "processed_at": day}
            )
            for field in "abcdefghij":
                is_wrong = field == "a" and number % 2 == 0
                is_doubted = is_wrong and not (doc_class == "drifting" and age < 7)
                confidence = chance.uniform(0.3, 0.8) if is_doubted else chance.uniform(0.9, 1)
                tables["labels"].append(row(document, field, "x"))
                tables["extractions"].append(
                    row(document, field, "xy"[is_wrong], confidence=confidence)
                )
    [alert] = rows_of(goldline.score(**tables, as_of_date="2025-03-31"), "alerts")
    assert (alert["alert_type"], alert["doc_class"]) == ("calibration_drift", "drifting")
    assert "new auto_approve_at" in alert["message"]
