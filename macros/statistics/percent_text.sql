{#
    A share as text, rounded down, so that 0.9496 never reads as 95.0%. A threshold finer than a
    tenth of a point gets the digits that it needs. The reports call it too, outside dbt.
#}
{% macro percent_text(share, threshold="0") -%}
    case
        when abs({{ threshold }} * 1000 - round({{ threshold }} * 1000)) > 1e-9
        then cast(cast(floor(({{ share }} + 1e-13) * 1e6) / 1e4 as decimal(9, 4)) as string)
        else cast(cast(floor(({{ share }} + 1e-13) * 1e3) / 1e1 as decimal(9, 1)) as string)
    end
    || '%'
{%- endmacro %}
