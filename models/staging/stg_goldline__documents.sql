{{ config(materialized="goldline_view") }}

with
    landed as ({{ goldline.input_table("documents") }}),

    typed as (
        select
            *,
            {{ goldline.utc_timestamp("processed_at") }} as read_processed_at,
            {{ goldline.read_fraction("risk") }} as read_risk
        from landed
    )

select
    {{ goldline.read_id("document_id") }} as document_id,
    coalesce({{ goldline.read_name("doc_class") }}, 'unclassified') as doc_class,
    coalesce({{ goldline.read_name("customer_id") }}, 'default') as customer_id,
    read_processed_at as processed_at,
    {{ goldline.utc_date("read_processed_at") }} as processed_date,
    {{ goldline.read_name("model_version") }} as model_version,
    {{ goldline.read_id("text") }} as text,
    {{ goldline.read_name("url") }} as url,
    read_risk as risk,
    {{ goldline.read_id("further_columns") }} as further_columns,
    coalesce(try_cast(unread_documents as bigint), 0) as unread_documents,
    coalesce(try_cast(unread_rows as bigint), 0) as unread_rows,
    {{ goldline.first_unreadable(["processed_at", "risk"]) }} as unreadable
from typed
