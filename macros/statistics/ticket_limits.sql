{#
    A sample is the `size` rows of each group that have the lowest tickets, which are hexadecimal hashes.
    This gives each group's ticket_limit, which all of those are below and few others are, so that
    drawing them need not sort every row.

    rows: a relation with the group's columns, none of them NULL, and ticket
    size: the name of a setting
#}
{% macro ticket_limits(rows, group, size) -%}
    select {{ group }}, max(opening) || 'g' as ticket_limit
    from
        (
            select
                *,
                sum(row_count) over (partition by {{ group }} order by opening) - row_count as earlier_count
            from
                (
                    select {{ group }}, left(ticket, 2) as opening, count(*) as row_count
                    from {{ rows }} as given
                    group by all
                ) as openings
        ) as counted
    cross join {{ ref("stg_goldline__settings") }} as settings
    where earlier_count < settings.{{ size }}
    group by {{ group }}
{%- endmacro %}
