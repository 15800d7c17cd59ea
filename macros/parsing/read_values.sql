{#
    Adds parsed_value (NULL when the value is absent), currency and parse_problem to every row.
    Strings and plain numbers are cheap and rarely repeat, so they are read in place.

    rows:       a relation with field_key and value
    fields:     field_key, profile_key, field_type, match_rule
    dictionary: the other texts, from `build_dictionary`
    words:      shaped like int_goldline__words
    prefix:     starts the names of the value and of the new columns
#}
{% macro read_values(rows, fields, dictionary, words, prefix="") -%}
    {%- set value = "given." ~ prefix ~ "value" -%}
    select
        readings.*,
        case
            when null_words.word is null
            then coalesce({{ prefix }}final_text, nullif({{ prefix }}read_text, ''))
        end as {{ prefix }}parsed_value
    from
        (
            select
                given.*,
                fields.word_set as {{ prefix }}word_set,
                dictionary.currency as {{ prefix }}currency,
                dictionary.parse_problem as {{ prefix }}parse_problem,
                case
                    when fields.is_verbatim and dictionary.field_key is null
                    then {{ goldline.unless_blank(value) }}
                    else dictionary.parsed_value
                end as {{ prefix }}final_text,
                case
                    when {{ value }} is null or fields.is_verbatim or dictionary.field_key is not null
                    then null
                    when fields.is_string
                    then {{ goldline.normalize_text(value) }}
                    when {{ value }} like '%0' and {{ value }} like '%.%'
                    then trim(trailing '.' from trim(trailing '0' from {{ value }}))
                    else {{ value }}
                end as {{ prefix }}read_text
            from {{ rows }} as given
            inner join
                (
                    select
                        field_key,
                        {{ goldline.word_set() }} as word_set,
                        field_type = 'string' as is_string,
                        field_type = 'number' as is_number,
                        field_type = 'entity'
                        or (field_type = 'string' and match_rule = 'exact') as is_verbatim
                    from {{ fields }}
                ) as fields
                on given.field_key = fields.field_key
            left join
                {{ dictionary }} as dictionary
                on given.field_key = dictionary.field_key
                and {{ value }} = dictionary.value
                and not (
                    fields.is_number
                    and {{ value }}_type is not distinct from 'number'
                    and {{ value }} not like '%!%' escape '!'
                )
        ) as readings
    left join
        (select word_set, word from {{ words }} where word_list = 'absent') as null_words
        on readings.{{ prefix }}read_text = null_words.word
        and readings.{{ prefix }}word_set = null_words.word_set
{%- endmacro %}

{# `read_values` for the labels of today's documents. #}
{% macro read_labels(rows) -%}
    {{
        goldline.read_values(
            rows,
            ref("int_goldline__label_fields"),
            ref("int_goldline__label_dictionary"),
            ref("int_goldline__words"),
        )
    }}
{%- endmacro %}

{# `read_values` for anything that is scored: labels, frozen labels and extractions. #}
{% macro read_scored(rows, prefix="") -%}
    {{
        goldline.read_values(
            rows,
            ref("int_goldline__fields"),
            ref("int_goldline__dictionary"),
            ref("int_goldline__scored_words"),
            prefix,
        )
    }}
{%- endmacro %}

{# Reads both expected_value and value. Most pairs are one text, which is read once. #}
{% macro read_pairs(rows) -%}
    {%- set labels_read -%}
        (select *, case when value is distinct from expected_value or value_type is distinct from expected_value_type then value end as other_value, value_type as other_value_type from ({{ goldline.read_scored(rows, "expected_") }}) as pairs)
    {%- endset -%}
    select
        *,
        case
            when other_value is null and value is not null then expected_parsed_value else other_parsed_value
        end as parsed_value,
        other_currency as currency,
        other_parse_problem as parse_problem
    from ({{ goldline.read_scored(labels_read, "other_") }}) as pairs
{%- endmacro %}

{# Whose word lists a field reads with: 0 for today's, or the negative key of its frozen profile. #}
{% macro word_set() -%} least(profile_key, 0) {%- endmacro %}
