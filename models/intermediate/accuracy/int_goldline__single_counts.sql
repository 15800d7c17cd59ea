-- The single-valued verdicts, as narrow as counting them allows.
select
    trial_key,
    document_key,
    verdicts.field_key,
    is_repeated,
    {%- for outcome in goldline.outcomes() %}
        cast(outcome = '{{ outcome }}' as tinyint) as {{ outcome }}_count,
    {%- endfor %}
    cast({{ goldline.is_labelled_absent() }} as tinyint) as labelled_absent_count
from {{ ref("int_goldline__single_verdicts") }} as verdicts
inner join {{ ref("int_goldline__fields") }} as fields on verdicts.field_key = fields.field_key
