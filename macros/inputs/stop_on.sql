{#
    Ends a model with an error that quotes the first `problem` texts of a relation, if it has any.
    A failing dbt test would only give their number.
#}
{% macro stop_on(problems) -%}
    select
        case
            when count(*) > 0
            then
                {{
                    goldline.raise_error(
                        "'Goldline cannot use its input:' || chr(10) || "
                        ~ goldline.sorted_join("'- ' || problem", "chr(10)")
                        ~ " || chr(10) || 'The build stopped, and nothing was published.'"
                    )
                }}
            else true
        end as is_passed
    from
        (
            select problem from {{ problems }} where problem is not null order by problem limit 20
        ) as first_problems
{%- endmacro %}
