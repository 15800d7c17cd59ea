{{ config(meta={"empty_without": ["stg_goldline__eval_sets"]}) }}

with
    members as (
        select
            eval_set, documents.*, dense_rank() over (partition by eval_set order by profile_key) as rule_set
        from {{ ref("stg_goldline__eval_sets") }} as members
        inner join {{ ref("int_goldline__labelled_documents") }} as documents using (document_id)
    ),

    fields as (
        select eval_set, rule_set, fields.*
        from (select distinct eval_set, rule_set, profile_key from members) as rule_sets
        inner join {{ ref("int_goldline__label_fields") }} as fields using (profile_key)
    ),

    -- The other entries depend on what was extracted, which must not change a set.
    dictionary as (select * from {{ ref("int_goldline__dictionary") }} where is_of_label),

    labels as (
        select truth.*, {{ goldline.as_columns(goldline.reading("truth.value", "truth.value_type")) }}
        from {{ ref("int_goldline__truth") }} as truth
        semi join members using (document_key)
        inner join
            {{ ref("int_goldline__label_fields") }} as fields on truth.field_key = fields.field_key
            {{ goldline.join_entry("dictionary", "truth.value", "truth.value_type") }}
    )

select
    {{
        goldline.eval_set_record(
            "document",
            [
                "document_id",
                "label_basis",
                "customer_id",
                "doc_class",
                "is_complete",
                "is_correction",
                "rule_set",
            ],
        )
    }}
from members

union all

select
    {{
        goldline.eval_set_record(
            "field",
            [
                "rule_set",
                "field_name",
                "field_type",
                "match_rule",
                "is_required",
                "is_list",
                "date_order",
                "decimal_mark",
                "is_specified",
                "is_item_column",
                "group_name",
            ],
            {
                "parsed_value": "aliases",
                "tolerance": goldline.decimal_text("tolerance"),
                "value": "case when has_alternatives then 'has_alternatives' end",
            },
        )
    }}
from fields

union all

select
    {{
        goldline.eval_set_record(
            "term", ["rule_set", "field_name"], {"value": "term", "parsed_value": "canonical_term"}
        )
    }}
from fields
inner join {{ ref("int_goldline__label_terms") }} as terms using (field_key)

union all

select
    {{
        goldline.eval_set_record(
            "label",
            [
                "document_id",
                "rule_set",
                "field_name",
                "alternative_number",
                "value",
                "parsed_value",
                "currency",
                "parse_problem",
                "item_id",
                "span_start",
                "span_end",
            ],
            {"field_type": "value_type"},
        )
    }}
from members
inner join labels using (document_key)
inner join fields using (eval_set, rule_set, field_key)

union all

select {{ goldline.eval_set_record("unreadable", ["document_id", "rule_set", "field_name"]) }}
from members
inner join {{ ref("int_goldline__unreadable_labels") }} as unreadable using (document_key)
inner join fields using (eval_set, rule_set, field_key)

union all

select
    {{
        goldline.eval_set_record(
            "word", [], {"group_name": "word_list", "value": "word", "parsed_value": "meaning"}
        )
    }}
from (select distinct eval_set from members) as eval_sets
cross join {{ ref("int_goldline__words") }} as words
where word_set = ''
