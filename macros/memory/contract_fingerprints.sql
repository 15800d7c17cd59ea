{# Aggregate: one hash for some rows of int_goldline__contract_rows. #}
{% macro contract_fingerprint() -%}
    md5(coalesce({{ goldline.sorted_join("row_hash", "''") }}, ''))
{%- endmacro %}

{# A query: for each customer, class and day of `windows`, a hash of the contract rows that govern it. #}
{% macro contract_fingerprints(windows) -%}
    select
        days.customer_id,
        days.doc_class,
        as_of_date,
        {{ goldline.contract_fingerprint() }} as contract_fingerprint
    from (select distinct customer_id, doc_class, as_of_date from {{ windows }}) as days
    left join
        {{ ref("int_goldline__contract_rows") }} as contract
        on {{ goldline.applies_to("contract", "days.customer_id", "days.doc_class") }}
        and contract.valid_from <= as_of_date
    group by days.customer_id, days.doc_class, as_of_date
{%- endmacro %}
