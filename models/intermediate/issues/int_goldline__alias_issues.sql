{%- set extraction_rows = ref("int_goldline__extraction_rows") %}
with
    fields as (select field_key, profile_key, field_name, aliases from {{ ref("int_goldline__fields") }}),

    extracted_names as (
        select distinct
            run_key,
            field_key,
            unscored_field_name,
            coalesce(field_name, unscored_field_name) as extracted_name
        from
            (
                select distinct run_key, field_key, unscored_field_name from {{ extraction_rows }}
            ) as extractions
        left join fields using (field_key)
    ),

    lone_names as (
        select *
        from extracted_names
        anti join
            (
                select *
                from fields
                semi join {{ ref("int_goldline__label_rows") }} as labels using (field_key)
            ) as labelled
            on extracted_name = labelled.field_name
    ),

    lone_values as (
        select distinct names.run_key, document_id, extracted_name, lower(trim(value)) as text
        from {{ extraction_rows }} as extractions
        inner join
            lone_names as names
            on extractions.run_key = names.run_key
            and extractions.field_key is not distinct from names.field_key
            and extractions.unscored_field_name is not distinct from names.unscored_field_name
        inner join {{ ref("int_goldline__documents") }} as documents using (document_key)
    ),

    lone_labels as (
        select distinct
            run_key,
            document_id,
            coalesce(names.field_name, labels.field_name) as label_name,
            lower(trim(value)) as text
        from {{ goldline.usable_labels() }} as labels
        inner join (select distinct run_key, document_id from lone_values) as documents using (document_id)
        left join
            {{ goldline.under_each_name("fields") }} as names
            on labels.profile_key = names.profile_key
            and labels.field_name = names.given_name
        where trim(value) <> ''
    ),

    agreements as (
        select run_key, label_name, extracted_name, count(*) as agreed_count
        from lone_labels
        anti join
            (select run_key, extracted_name as label_name from extracted_names) as seen using (
                run_key, label_name
            )
        inner join lone_values using (run_key, document_id, text)
        group by run_key, label_name, extracted_name
    ),

    best as (
        select
            *,
            row_number() over (
                partition by run_key, label_name order by agreed_count desc, extracted_name
            ) as place
        from agreements
        inner join
            (select run_key, label_name, count(*) as label_count from lone_labels group by 1, 2) as totals
            using (run_key, label_name)
    )

select
    {{
        goldline.input_issue(
            "'alias_suggested'",
            "field_specs",
            "'\"' || field_name || '\" in labels, \"' || extracted_name || '\" in extractions'",
            ["run_id", "field_name"],
            "sum(agreed_count)",
        )
    }}
from
    (select *, label_name as field_name from best where place = 1 and 3 * agreed_count >= label_count) as best
inner join {{ ref("int_goldline__runs") }} as runs using (run_key)
group by all
