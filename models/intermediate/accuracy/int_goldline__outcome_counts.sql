{{ config(materialized="goldline_view") }}

select
    trial_key,
    document_key,
    field_key
    {%- for column, condition in goldline.counted_columns().items() %}
        , cast({{ condition }} as int) as {{ column }}
    {%- endfor %}
from {{ ref("int_goldline__verdicts") }}
where is_only_value

union all

select
    trial_key,
    document_key,
    field_key
    {%- for condition in goldline.counted_columns().values() %}
        , cast(count(case when {{ condition }} then 1 end) as int)
    {%- endfor %}
from {{ ref("int_goldline__verdicts") }}
where not is_only_value
group by trial_key, document_key, field_key
