{# Fields or specs, once under their own name and once under each alias. That name is given_name. #}
{% macro under_each_name(fields) -%}
    (
        select *, field_name as given_name
        from {{ fields }} as fields
        union all
        select distinct fields.*, trim(alias)
        from {{ fields }} as fields
        inner join
            (
                select aliases, {{ goldline.each_match("aliases", "[^|]+") }} as alias
                from (select distinct aliases from {{ fields }} as fields) as lists
            ) as other_names
            on fields.aliases = other_names.aliases
        where trim(alias) not in ('', field_name)
    )
{%- endmacro %}
