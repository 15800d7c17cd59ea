{{ config(materialized="goldline_view") }}

-- Every usable label of a scored field, read.
{{ goldline.read_labels(ref("int_goldline__label_rows")) }}
