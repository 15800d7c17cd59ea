{#
    A regression's slope, drawn towards 0, and 0 unless it is two standard errors away.
    `covariance` and `spread` are the sums of x times y and of x squared, about their means.
#}
{% macro shrunk_slope(covariance, spread, variance) -%}
    case
        when {{ spread }} > 1e-6 and power({{ covariance }}, 2) > 4 * {{ spread }} * {{ variance }}
        then ({{ covariance }}) / {{ spread }} - 4 * {{ variance }} / ({{ covariance }})
        else 0
    end
{%- endmacro %}
