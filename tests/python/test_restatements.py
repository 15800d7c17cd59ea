"""What was reported stays on record, and a status that changes is alerted and disclosed."""

from datetime import date, timedelta

import pytest

from goldline.cli.main import main
from support import pick, published, row, spec, write_tables

pytestmark = pytest.mark.xdist_group("restatements")
START = date(2025, 3, 1)
CUSTOMERS = ["loosened", "dated", "corrected", "retargeted", "lagging", "healed", "unchanged"]


def build(folder, day, is_later):
    """Ten documents a day, all audited. One in eight has a total of 101 for 100."""
    tables = {"labels": [], "extractions": [], "documents": []}
    for customer in CUSTOMERS:
        for number in range(10 * (day - 1)):
            document = f"{customer} {number}"
            processed = START + timedelta(number // 10)
            is_off = {"lagging": number == 5, "healed": number in (0, 1, 2, 3, 10, 11)}.get(
                customer, number % 8 == 0
            )
            tables["documents"].append(
                {"document_id": document, "customer_id": customer, "processed_at": processed}
            )
            tables["extractions"].append(row(document, "total", 100 + is_off))
            if customer in ("lagging", "healed") and not is_later and number % 10 > 3:
                continue
            tables["labels"].append(row(document, "total", 100, annotator_id="a", revision=1))
            if customer == "corrected" and is_later and is_off:
                tables["labels"].append(row(document, "total", 101, annotator_id="a", revision=2))
    specs, targets = (
        [spec("total", "number")],
        [{"threshold": 0.95}, {"threshold": 0.9, "customer_id": "healed"}],
    )
    if is_later:
        loose = spec("total", "number", "within_percent", 2)
        specs.append(loose | {"customer_id": "loosened"})
        specs.append(loose | {"customer_id": "dated", "valid_from": "2025-03-16"})
        targets.append({"threshold": 0.7, "customer_id": "retargeted"})
    write_tables(folder / "in", **tables, field_specs=specs, sla_targets=targets)
    options = ["--out", folder, "--as-of", f"2025-03-{day}", "--set", "audit_sample=own"]
    assert main([str(word) for word in ["run", folder / "in", *options]]) == 0


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = tmp_path_factory.mktemp("restated")
    build(folder, 15, False)
    build(folder, 18, True)
    return folder


def test_each_change_has_its_cause(out):
    found = published(out, "from sla_restatements")
    assert {r["customer_id"]: pick(r, "reported_status restated_status cause") for r in found} == {
        "loosened": ("red", "green", "match_rules"),
        "corrected": ("red", "green", "corrections"),
        "retargeted": ("red", "green", "target"),
        "healed": ("red", "green", "late_labels"),
    }
    alerted = published(out, "from alerts where alert_type = 'status_restated'")
    assert {alert["customer_id"] for alert in alerted} == {"loosened", "corrected", "retargeted"}


def test_the_customer_is_told(out, cli):
    def report(customer):
        cli("report", out, "--customer", customer, "--output", out / "page.html")
        return " ".join((out / "page.html").read_text().split())

    assert "below target (87.1%)" in report("loosened")
    assert "The rules for a correct value were changed" in report("loosened")
    assert 'Errors that corrections removed">22<' in report("corrected")
    dated = report("dated")
    assert "In force through 2025-03-15, for 150 of the audited" in dated
    assert "Within 2% of the true number" in dated and "since 2025-03-16, for 20 of" in dated
    assert "Changes to what was reported" not in dated + report("lagging")
