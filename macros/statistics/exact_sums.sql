{# For values from -1 to 1. Adding doubles would make the last digits depend on row order. #}
{% macro fixed_point(value) -%}
    cast(cast(round(({{ value }}) * 1e15) as bigint) as decimal(19, 0))
{%- endmacro %}

{% macro from_fixed_point(total) -%} cast({{ total }} as double) / 1e15 {%- endmacro %}

{% macro exact_sum(value) -%}
    {{ goldline.from_fixed_point("sum(" ~ goldline.fixed_point(value) ~ ")") }}
{%- endmacro %}

{% macro exact_mean(value) -%}
    {{ goldline.ratio(goldline.exact_sum(value), "count(" ~ value ~ ")") }}
{%- endmacro %}

{# The same for values up to a million million, to six places. #}
{% macro exact_total(value) -%} (cast(sum(cast({{ value }} as decimal(18, 6))) as double)) {%- endmacro %}

{# With places, the engines' own `round` settles a tie differently: one in binary, the other in decimal. #}
{% macro rounded(value, places) -%} round(({{ value }}) * {{ 10**places }}) / {{ 10**places }} {%- endmacro %}
