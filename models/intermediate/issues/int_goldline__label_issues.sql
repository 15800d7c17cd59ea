{%- set staged, usable = ref("stg_goldline__labels"), goldline.usable_labels() %}
{%- set fields = ref("int_goldline__label_fields") %}
{%- set resolved = ref("int_goldline__truth") %}
{%- set documents = ref("int_goldline__labelled_documents") %}
{%- set in_field = ["customer_id", "doc_class", "field_name"] %}
with
    contested as (
        select labels.*, votes.is_winner, votes.is_disputed
        from {{ ref("int_goldline__contested_labels") }} as labels
        left join
            (select * from {{ ref("int_goldline__label_votes") }} where ballot = 'current') as votes using (
                document_key, group_key, source_rank, annotator_id
            )
    ),

    -- While every label is kept this is empty, which spares a pass over the landed table.
    partly_kept_sources as (
        select source_rank, count(*) as row_count
        from {{ staged }}
        group by source_rank
        except
        select source_rank, count(*)
        from {{ ref("int_goldline__label_rows") }}
        where given_is_unreadable is null
        group by source_rank
    ),

    misshapen as ({{ goldline.misshapen_values(resolved, fields) }}),

    findings as (
        select
            document_key,
            field_key,
            value,
            case
                when is_replaced
                then 'replaced_label'
                when not is_current
                then 'duplicate_label'
                when is_winner is null
                then 'outranked_label'
                when is_disputed and not is_winner
                then 'disputed_label'
                when is_winner and alternative_number > 1 and unreadable.field_key is null
                then 'accepted_alternative'
            end as issue_type
        from contested
        left join {{ ref("int_goldline__unreadable_labels") }} as unreadable using (document_key, field_key)
        union all
        select document_key, field_key, value, parse_problem || '_label'
        from {{ resolved }} as labels
        inner join {{ ref("int_goldline__dictionary") }} as dictionary using (field_key, value)
        where parse_problem is not null and is_typed = (value_type is not null)
        union all
        select document_key, field_key, value, shape_issue
        from misshapen
        anti join
            (
                select *
                from {{ ref("int_goldline__dictionary") }}
                where parsed_value is null or parse_problem is not null
            ) as unread using (field_key, value)
        where value is not null
    )

select {{ goldline.input_issue("issue_type", "labels", goldline.located("value"), in_field) }}
from findings
inner join (select field_key, field_name from {{ fields }}) as fields using (field_key)
inner join {{ documents }} as documents using (document_key)
where issue_type is not null
group by all

union all

select {{ goldline.input_issue("'field_not_in_contract'", "labels", goldline.located("value"), in_field) }}
from {{ usable }} as labels
semi join partly_kept_sources using (source_rank)
anti join
    (
        select profile_key, given_name as field_name from {{ goldline.under_each_name(fields) }} as names
    ) as fields using (profile_key, field_name)
where field_name is not null and value <> ''
group by all

union all

select
    {{
        goldline.input_issue(
            "issue_type",
            "labels",
            goldline.located("coalesce(unreadable, value)"),
            ["customer_id", "field_name"],
        )
    }}
from
    (
        select
            *,
            case
                when document_id is null
                then 'missing_document_id'
                when field_name is null and trim(value) <> '' and not is_unreadable
                then 'missing_field_name'
                else {{ goldline.unreadable_issue() }}
            end as issue_type
        from {{ staged }}
    ) as staged
left join (select document_id, customer_id from {{ documents }}) as documents using (document_id)
where issue_type is not null
group by all

union all

select
    {{
        goldline.input_issue(
            "case when source_basis= 'synthetic' then 'synthetic_label_unused' else 'outranked_label' end",
            "labels",
            goldline.located("value"),
            ["customer_id", "doc_class"],
        )
    }}
from {{ staged }} as labels
inner join {{ documents }} as documents using (document_id)
where is_reread and source_rank > last_rank
group by all

union all

select {{ goldline.input_issue("'unreadable_label'", "labels", "document_id", in_field, "sum(label_count)") }}
from {{ ref("int_goldline__unreadable_labels") }} as labels
inner join (select field_key, field_name from {{ fields }}) as fields using (field_key)
inner join {{ documents }} as documents using (document_key)
group by all
