{{ config(materialized="goldline_view") }}

-- Every extraction that is judged, read.
{{ goldline.read_scored(ref("int_goldline__judged_extractions")) }}
