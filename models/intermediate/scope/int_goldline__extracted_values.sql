{{ config(materialized="goldline_view", enabled=goldline.is_precompiling()) }}

-- Every extraction that is judged, read. Only `goldline validate` asks for it.
{{ goldline.read_scored(ref("int_goldline__judged_extractions")) }}
