"""The example's accuracy contract, runs and settings."""

from datetime import date
from typing import Any

AS_OF = date(2026, 6, 30)
DAYS = 183
AUDITED_A_DAY = 8
AUDIT_SEED = "example"
EVAL_SET = "eval-v1"

TERMS = {
    "payment_terms": {"net 30": "30 days net", "net 45": "45 days net", "net 60": "60 days net"},
    "renewal_type": {"automatic": "evergreen", "on notice": "by notice", "none": "fixed term"},
}

_SPEC_COLUMNS = ["field_name", "field_type", "match_rule", "tolerance", "is_required", "is_list"]
_SPECS: dict[str | None, list[tuple[str | None, ...]]] = {
    None: [
        ("counterparty", "string", "similarity", "0.9", "true", "false"),
        ("contract_number", "string", "exact", None, "true", "false"),
        ("effective_date", "date", "exact", None, "true", "false"),
        ("end_date", "date", "within_days", "1", "true", "false"),
        ("total_value", "number", "within_percent", "1", "true", "false"),
        ("liability_cap", "number", "exact", None, "false", "false"),
        ("payment_terms", "category", "exact", None, "true", "false"),
        ("renewal_type", "category", "exact", None, "false", "false"),
        ("governing_law", "string", "normalized", None, "true", "false"),
        ("is_exclusive", "boolean", "exact", None, "false", "false"),
    ],
    "msa": [("regulation", "entity", "overlap", "0.5", "false", "true")],
    "sow": [
        ("milestones.name", "string", "similarity", "0.85", "true", "true"),
        ("milestones.fee", "number", "within_amount", "1", "true", "true"),
    ],
}

TABLES: dict[str, list[dict[str, Any]]] = {
    "field_specs": [
        dict(zip(_SPEC_COLUMNS, spec, strict=True))
        | {"doc_class": doc_class, "date_order": "dmy" if spec[1] == "date" else None}
        for doc_class, specs in _SPECS.items()
        for spec in specs
    ],
    "taxonomy": [
        {"field_name": name, "value": synonym, "canonical_value": canonical}
        for name, terms in TERMS.items()
        for canonical, synonym in terms.items()
    ],
    "sla_targets": [{"threshold": "0.95", "auto_approve_at": "0.85"}],
    "runs": [
        {"run_id": "production"},
        {"run_id": "current", "model_version": "v2.4", "eval_set": EVAL_SET},
        *(
            {"run_id": run, "model_version": version, "eval_set": EVAL_SET, "compare_to": "current"}
            for run, version in [("good_candidate", "v2.5"), ("bad_candidate", "v3.0")]
        ),
        {"run_id": "regex", "eval_set": EVAL_SET, "is_baseline": "true"},
    ],
    "rules": [
        {"rule_id": "contract_number", "rule_name": "Two letters, a dash and digits"},
        {"rule_id": "effective_date", "rule_name": "First date after 'effective'"},
        {"rule_id": "total_value", "rule_name": "Largest amount"},
        {"rule_id": "payment_terms", "rule_name": "'Net' and a number"},
        {"rule_id": "fax_number", "rule_name": "Digits after 'Fax'"},
    ],
    "settings": [
        {"name": "as_of_date", "value": AS_OF.isoformat()},
        {"name": "data_note", "value": "Generated example data. No real contract or system."},
        {"name": "audit_documents_per_day", "value": str(AUDITED_A_DAY)},
        {"name": "audit_lookback_days", "value": str(DAYS)},
        {"name": "audit_seed", "value": AUDIT_SEED},
        {"name": "review_capacity_per_day", "value": "1000"},
    ],
}
