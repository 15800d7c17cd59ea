{# Every rule, with the largest tolerance that it takes (NULL if it takes none). #}
{% macro match_rules() -%}
    select *
    from
        (
            values
                ('auto', 'auto', null, false, null),
                ('string', 'normalized', null, false, null),
                ('string', 'exact', null, false, null),
                ('string', 'loose', null, false, null),
                ('string', 'alphanumeric', null, false, null),
                ('string', 'contains', null, false, null),
                ('string', 'similarity', 1, false, 'the least similarity, from 0 to 1'),
                ('string', 'edit_distance', 1000000, true, 'a whole number of edits, 0 or more'),
                ('date', 'exact', null, false, null),
                ('date', 'within_days', 1000000, true, 'a whole number of days, 0 or more'),
                ('number', 'exact', null, false, null),
                ('number', 'within_percent', 999, false, 'a percentage from 0 to 999, where 1 is 1%'),
                ('number', 'within_amount', 999999999999, false, 'an amount, 0 or more'),
                ('category', 'exact', null, false, null),
                ('boolean', 'exact', null, false, null),
                ('entity', 'text', null, false, null),
                ('entity', 'exact', null, false, null),
                ('entity', 'overlap', 1, false, 'the least intersection over union, from 0 to 1')
        ) as rules(field_type, match_rule, most, is_whole, wanted)
{%- endmacro %}

{# Whether a rule compares the `bare_text` of two strings. #}
{% macro compares_bare_text() -%} match_rule in ('auto', 'loose', 'alphanumeric', 'contains') {%- endmacro %}
