{# In a select list: one row for each whole number from `first` to `last`. #}
{% macro each_number(first, last) -%}
    {{ return(adapter.dispatch("each_number", "goldline")(first, last)) }}
{%- endmacro %}
{% macro duckdb__each_number(first, last) -%}
    unnest(cast(generate_series({{ first }}, {{ last }}) as int[]))
{%- endmacro %}
{% macro spark__each_number(first, last) -%}
    explode(sequence(cast({{ first }} as int), cast({{ last }} as int)))
{%- endmacro %}

{# In a select list: one row for each match of the pattern. #}
{% macro each_match(text, pattern) -%}
    {{ return(adapter.dispatch("each_match", "goldline")(text, goldline.regex(pattern))) }}
{%- endmacro %}
{% macro duckdb__each_match(text, pattern) -%}
    unnest(regexp_extract_all({{ text }}, {{ pattern }}, 0))
{%- endmacro %}
{% macro spark__each_match(text, pattern) -%}
    explode(regexp_extract_all({{ text }}, {{ pattern }}, 0))
{%- endmacro %}

{# In a select list: one row for each member of a JSON object of texts, as a struct of key and value. #}
{% macro each_member(object) -%}
    {{ return(adapter.dispatch("each_member", "goldline")(object)) }}
{%- endmacro %}
{% macro duckdb__each_member(object) -%}
    unnest(map_entries(cast(cast({{ object }} as json) as map(string, string))))
{%- endmacro %}
{% macro spark__each_member(object) -%}
    explode(map_entries(from_json({{ object }}, 'map<string, string>')))
{%- endmacro %}

{# A row's place as stored or computed: for messages and surrogate keys, never for a tie. #}
{% macro stored_position() -%} {{ return(adapter.dispatch("stored_position", "goldline")()) }} {%- endmacro %}
{% macro duckdb__stored_position() -%} row_number() over () {%- endmacro %}
{% macro spark__stored_position() -%} row_number() over (order by 1) {%- endmacro %}

{# A cheap hash that differs between engines: use it to narrow a search, never to decide. #}
{% macro quick_hash(columns) -%}
    {{ return(adapter.dispatch("quick_hash", "goldline")(columns | join(", "))) }}
{%- endmacro %}
{% macro duckdb__quick_hash(columns) -%} hash({{ columns }}) {%- endmacro %}
{% macro spark__quick_hash(columns) -%} xxhash64({{ columns }}) {%- endmacro %}

{# A query for suspect_hash: each value of `hash` among the rows that is NULL or occurs twice. #}
{% macro suspect_hashes(hash, rows) -%}
    {{ return(adapter.dispatch("suspect_hashes", "goldline")(hash, rows)) }}
{%- endmacro %}
{# Sorting integers takes less time and memory than grouping them, when nearly all differ. #}
{% macro duckdb__suspect_hashes(hash, rows) -%}
    select suspect_hash
    from (select {{ hash }} as suspect_hash from {{ rows }}) as hashed
    qualify suspect_hash is null or suspect_hash = lag(suspect_hash) over (order by suspect_hash)
{%- endmacro %}
{% macro spark__suspect_hashes(hash, rows) -%}
    select {{ hash }} as suspect_hash from {{ rows }} group by 1 having suspect_hash is null or count(*) > 1
{%- endmacro %}

{# A struct, from a dict of names and expressions. #}
{% macro as_struct(members) -%}
    {{ return(adapter.dispatch("as_struct", "goldline")(members)) }}
{%- endmacro %}
{% macro duckdb__as_struct(members) -%}
    struct_pack(
        {% for name, member in members.items() %}
            {{ name }} := {{ member }}{{ "," if not loop.last }}
        {% endfor %}
    )
{%- endmacro %}
{% macro spark__as_struct(members) -%}
    named_struct(
        {% for name, member in members.items() %}
            '{{ name }}', {{ member }}{{ "," if not loop.last }}
        {% endfor %}
    )
{%- endmacro %}

{% macro raise_error(message) -%}
    {{ return(adapter.dispatch("raise_error", "goldline")(message)) }}
{%- endmacro %}
{% macro duckdb__raise_error(message) -%} error({{ message }}) {%- endmacro %}
{% macro spark__raise_error(message) -%} raise_error({{ message }}) {%- endmacro %}

{# Text from a var as a SQL literal. #}
{% macro text_literal(text) -%}
    {{ return(adapter.dispatch("text_literal", "goldline")(text | string)) }}
{%- endmacro %}
{% macro duckdb__text_literal(text) -%} {{ return("'" ~ text.replace("'", "''") ~ "'") }} {%- endmacro %}
{% macro spark__text_literal(text) -%}
    {{ return("'" ~ text.replace("\\", "\\\\").replace("'", "\\'") ~ "'") }}
{%- endmacro %}

{# The memory that one query may use, or NULL where the engine cannot say. #}
{% macro memory_limit_bytes() -%}
    {{ return(adapter.dispatch("memory_limit_bytes", "goldline")()) }}
{%- endmacro %}
{% macro duckdb__memory_limit_bytes() -%}
    try(parse_formatted_bytes(current_setting('memory_limit')))
{%- endmacro %}
{% macro spark__memory_limit_bytes() -%} cast(null as bigint) {%- endmacro %}
