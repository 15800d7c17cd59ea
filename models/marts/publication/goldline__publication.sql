-- The last model of a build. Every mart is upstream, so it runs only after all their tests pass.
{{ config(post_hook={"sql": "{{ goldline.publish() }}", "transaction": false}) }}
{%- for mart in goldline.mart_names() %}
-- depends_on: {{ ref("goldline__" ~ mart) }}
{%- endfor %}
select
    {{ goldline.utc_now() }} as built_at,
    as_of_date,
    '{{ goldline.version() }}' as goldline_version,
    data_note
from {{ ref("stg_goldline__settings") }}
