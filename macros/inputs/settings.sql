{# Every setting: its type, its default, and the condition and words for a valid value. #}
{% macro settings() %}
    {% set share = ("between 0 and 1", "from 0 to 1") %}
    {% set days = ("between 1 and 3660", "a number of days from 1 to 3660") %}
    {% set count = (">= 0", "a whole number, 0 or more") %}
    {% set text = ("is not null", "text") %}
    {{
        return(
            {
                "as_of_date": (
                    "date",
                    goldline.utc_date(goldline.utc_now()),
                    "> date '1950-01-01'",
                    "a date like 2025-03-31",
                ),
                "data_note": ("string", "null") + text,
                "pairing_limit": ("bigint", "25000000") + count,
                "value_length_limit": ("int", "100000") + count,
                "rule_sample_count": ("int", "10") + count,
                "history_days": ("int", "186") + days,
                "confidence_level": ("double", "0.95", "between 0.5 and 0.999999", "from 0.5 to 0.999999"),
                "calibration_bin_count": ("int", "10", "between 1 and 1000", "from 1 to 1000"),
                "agreement_floor": ("double", "0.9") + share,
                "audit_documents_per_day": ("int", "17") + count,
                "audit_lookback_days": ("int", "30") + days,
                "audit_double_share": ("double", "0.1") + share,
                "audit_seed": ("string", "'goldline'") + text,
                "audit_sample": ("string", "'auto'", "in ('auto', 'queue', 'own')", "auto, queue or own"),
                "delivery_hours": ("double", "48", "between 0 and 1e6", "a number of hours, 0 or more"),
                "review_capacity_per_day": ("double", "null", "between 1 and 1e12", "1 or more"),
                "stale_after_days": ("int", "7") + days,
                "eval_set_size": ("int", "500") + count,
                "eval_set_seed": ("string", "'goldline'") + text,
                "significance": ("double", "0.05", "between 0.000001 and 0.5", "from 0.000001 to 0.5"),
                "least_effect": ("double", "0") + share,
                "gate_candidate": ("string", "null") + text,
                "gate_against": ("string", "null") + text,
            }
        )
    }}
{% endmacro %}
