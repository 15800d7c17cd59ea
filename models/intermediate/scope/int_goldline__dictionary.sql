-- The parsed form of every scored text that is not read in place. A frozen label reads as it did
-- when it was frozen.
{%- set frozen = ref("int_goldline__frozen_records") %}
{%- set columns = "field_key, value, parsed_value, currency, parse_problem" %}
with
    terms as (
        select field_key, term, canonical_term
        from {{ ref("int_goldline__label_terms") }}
        union all
        select field_key, value, parsed_value
        from {{ frozen }}
        where record_type = 'term'
    ),

    labelled as (
        select {{ columns }}
        from {{ ref("int_goldline__label_dictionary") }}
        union all
        select distinct {{ columns }}
        from {{ frozen }}
        where record_type = 'label' and value is not null
    )

select {{ columns }}
from labelled
union all
select {{ columns }}
from
    (
        {{
            goldline.build_dictionary(
                ref("int_goldline__judged_extractions"),
                ref("int_goldline__fields"),
                "terms",
                ref("int_goldline__scored_words"),
                "labelled",
            )
        }}
    ) as extracted
