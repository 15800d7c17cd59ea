{# The join that leaves the retries out of staged extractions with this alias. #}
{% macro without_retries(alias) -%}
    anti join
        {{ ref("int_goldline__retries") }} as retries
        on {{ alias }}.run_id = retries.run_id
        and {{ alias }}.document_id = retries.document_id
        and {{ alias }}.extracted_at is not distinct from retries.extracted_at
        and {{ alias }}.late_hours is not distinct from retries.late_hours
{%- endmacro %}
