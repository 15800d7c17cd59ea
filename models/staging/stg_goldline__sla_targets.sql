with
    landed as ({{ goldline.input_table("sla_targets", ref("goldline_sla_targets")) }}),

    typed as (
        select
            *,
            {{ goldline.stored_position() }} as row_position,
            {{ goldline.read_fraction("threshold") }} as read_threshold,
            {{ goldline.read_count("window_days") }} as read_window_days,
            {{ goldline.read_count("min_documents") }} as read_min_documents,
            {{ goldline.read_fraction("margin") }} as read_margin,
            {{ goldline.read_fraction("auto_approve_at") }} as read_auto_approve_at,
            {{ goldline.read_date("valid_from") }} as read_valid_from
        from landed
    )

select
    row_position,
    {{ goldline.read_name("doc_class") }} as doc_class,
    {{ goldline.read_name("customer_id") }} as customer_id,
    coalesce({{ goldline.read_keyword("metric") }}, 'accuracy') as metric,
    read_threshold as threshold,
    {%- for name, default in goldline.target_defaults().items() %}
        coalesce(read_{{ name }}, {{ default }}) as {{ name }},
    {%- endfor %}
    read_auto_approve_at is not null as is_auto_approve_set,
    coalesce(read_valid_from, {{ goldline.earliest_date() }}) as valid_from,
    {{
        goldline.first_unreadable(
            ["threshold", "window_days", "min_documents", "margin", "auto_approve_at", "valid_from"]
        )
    }} as unreadable
from typed
