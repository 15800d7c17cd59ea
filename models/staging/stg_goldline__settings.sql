-- One row. A var outranks the landed settings table, which outranks the default. Settings are read
-- here alone, so that SQL models, Python models and the precompiled project all see the same.
{%- set settings = goldline.settings() %}
with
    landed as (
        select {{ goldline.read_keyword("name") }} as name, {{ goldline.read_name("value") }} as value
        from ({{ goldline.input_table("settings") }}) as given
    ),

    texts as (
        select
            {%- for name in settings %}
                {%- set chosen = var("goldline_" ~ name, var(name, none) if name == "as_of_date" else none) %}
                {% if chosen is none %} max(case when name = '{{ name }}' then value end)
                {% else %} {{ goldline.text_literal(chosen) }}
                {% endif %} as {{ name }},
            {%- endfor %}
            max(case when name not in ('{{ settings | join("', '") }}') then name end) as unknown_name,
            count(distinct name) < count(distinct name || ' ' || value) as has_conflict
        from landed
    ),

    typed as (
        select
            *
            {%- for name, (type, default, condition, wanted) in settings.items() %}
                ,
                {{ goldline.read_date(name) if type == "date" else "try_cast(" ~ name ~ " as " ~ type ~ ")" }}
                as read_{{ name }}
            {%- endfor %}
        from texts
    )

select
    {%- for name, (type, default, condition, wanted) in settings.items() %}
        coalesce(read_{{ name }}, cast({{ default }} as {{ type }})) as {{ name }},
    {%- endfor %}
    case
        when unknown_name is not null
        then 'there is no setting "' || unknown_name || '". Use one of: {{ settings | join(", ") }}.'
        when has_conflict
        then 'a setting is given twice. Keep one row for each.'
        {%- for name, (type, default, condition, wanted) in settings.items() if wanted != "text" %}
            when {{ name }} is not null and not coalesce(read_{{ name }} {{ condition }}, false)
            then '{{ name }} must be {{ wanted }}, not "' || {{ name }} || '".'
        {%- endfor %}
    end as problem
from typed
