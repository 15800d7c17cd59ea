{{ config(materialized="goldline_view", enabled=var("goldline_precompile", false)) }}

-- Every extraction that is judged, read. Only `goldline validate` asks for it.
{{ goldline.read_scored(ref("int_goldline__judged_extractions")) }}
