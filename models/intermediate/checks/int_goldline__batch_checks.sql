{{ config(enabled=goldline.is_precompiling()) }}

-- Only `goldline load` runs this. A build checks labelled documents alone, so it would accept a value
-- that is too long today, and stop on the day its document is labelled.
with
    problems as (
        {{ goldline.long_values("extractions", ref("stg_goldline__extractions")) }}
        union all
        {{ goldline.long_values("labels", ref("stg_goldline__labels")) }}
    )

    {{ goldline.stop_on("problems") }}
