{{ config(meta={"empty_without": ["stg_goldline__field_specs", "stg_goldline__taxonomy"]}) }}

with
    specs as (select * from {{ ref("stg_goldline__field_specs") }}),

    taxonomy as (select * from {{ ref("stg_goldline__taxonomy") }}),

    rules as ({{ goldline.match_rules() }}),

    rule_lists as (
        select field_type, {{ goldline.sorted_join("match_rule", "', '") }} as rule_names
        from rules
        group by field_type
    ),

    numbered_specs as (
        select
            *,
            min(row_position) over (
                partition by field_name, doc_class, customer_id, valid_from
            ) as first_position
        from specs
    ),

    spec_problems as (
        select
            'field_specs row '
            || cast(specs.row_position as string)
            || coalesce(' (' || specs.field_name || ')', '')
            || ': '
            || case
                when specs.field_name is null
                then 'field_name is blank. Name the field or delete the row.'
                when rule_lists.field_type is null
                then
                    'unknown field_type "'
                    || coalesce(specs.field_type, '')
                    || '". Use auto, string, date, number, category, boolean or entity.'
                when rules.match_rule is null
                then
                    'unknown match_rule "'
                    || specs.match_rule
                    || '" for a '
                    || specs.field_type
                    || '. Use one of: '
                    || rule_lists.rule_names
                    || '.'
                when specs.unreadable is not null
                then
                    'cannot read '
                    || specs.unreadable
                    || '. Write tolerances like 0.9 (at most 12 decimals), '
                    || 'flags as true or false, and dates like 2025-03-31.'
                when rules.most is null and specs.tolerance <> 0
                then
                    'the rule '
                    || specs.match_rule
                    || ' takes no tolerance. Leave it blank or set match_rule '
                    || 'to a rule that does.'
                when rules.most is not null and specs.tolerance is null
                then 'the rule ' || specs.match_rule || ' needs a tolerance. Give ' || rules.wanted || '.'
                when
                    specs.tolerance < 0
                    or specs.tolerance > rules.most
                    or (rules.is_whole and specs.tolerance % 1 <> 0)
                then 'impossible tolerance for ' || specs.match_rule || '. Give ' || rules.wanted || '.'
                when specs.date_order not in ('dmy', 'mdy')
                then 'unknown date_order "' || specs.date_order || '". Use dmy or mdy, or leave it blank.'
                when specs.decimal_mark not in ('.', ',')
                then 'unknown decimal_mark "' || specs.decimal_mark || '". Use a point or a comma.'
                when specs.row_position > specs.first_position
                then
                    'row '
                    || cast(specs.first_position as string)
                    || ' already specifies this field. Delete one, '
                    || 'or give them different doc_class, customer_id or valid_from.'
            end as problem
        from numbered_specs as specs
        left join rule_lists on specs.field_type = rule_lists.field_type
        left join rules on specs.field_type = rules.field_type and specs.match_rule = rules.match_rule
    ),

    names as {{ goldline.under_each_name("specs") }},

    alias_problems as (
        select
            'field_specs row '
            || cast(names.row_position as string)
            || ' ('
            || names.field_name
            || '): '
            || case
                when names.field_name = '*'
                then 'the spec * takes no aliases.'
                else
                    'the alias "'
                    || names.given_name
                    || '" also names the field "'
                    || others.field_name
                    || '". Keep it for one.'
            end as problem
        from names
        inner join names as others on names.given_name = others.given_name
        where
            names.given_name <> names.field_name
            and (names.field_name <> others.field_name or names.field_name = '*')
            and coalesce(names.doc_class = others.doc_class, true)
            and coalesce(names.customer_id = others.customer_id, true)
    ),

    meanings as (
        select field_name, coalesce(doc_class, '') as doc_class, term, min(canonical_term) as canonical_term
        from taxonomy
        group by 1, 2, 3
    ),

    taxonomy_problems as (
        select
            'taxonomy row '
            || cast(taxonomy.row_position as string)
            || coalesce(' (' || taxonomy.field_name || ')', '')
            || ': '
            || case
                when taxonomy.field_name is null or taxonomy.term is null or taxonomy.canonical_term is null
                then 'field_name, value or canonical_value is blank. Fill in all three.'
                when taxonomy.canonical_term <> own.canonical_term
                then
                    '"'
                    || taxonomy.term
                    || '" also maps to "'
                    || own.canonical_term
                    || '". Keep one canonical_value.'
                when taxonomy.canonical_term <> onward.canonical_term
                then
                    'the canonical_value "'
                    || taxonomy.canonical_term
                    || '" itself maps to "'
                    || onward.canonical_term
                    || '". Map straight to the final value.'
            end as problem
        from taxonomy
        {%- for alias, column in [("own", "term"), ("onward", "canonical_term")] %}
            left join
                meanings as {{ alias }}
                on taxonomy.field_name = {{ alias }}.field_name
                and coalesce(taxonomy.doc_class, '') = {{ alias }}.doc_class
                and taxonomy.{{ column }} = {{ alias }}.term
        {%- endfor %}
    ),

    problems as (
        select problem
        from spec_problems
        union all
        select problem
        from taxonomy_problems
        union all
        select problem
        from alias_problems
    )

    {{ goldline.stop_on("problems") }}
