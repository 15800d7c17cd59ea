{{ config(materialized="goldline_view", enabled=goldline.is_precompiling()) }}

-- Every usable label of a scored field, read. Only `goldline init` asks for it.
{{ goldline.read_labels(ref("int_goldline__label_rows")) }}
