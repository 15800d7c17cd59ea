{# Normalized text with every script's digits, and the Arabic marks of a number, in ASCII. #}
{% macro ascii_digits(text) -%}
    case
        when {{ goldline.regex_found(text, "[^\\P{Nd}0-9]") }}
        then
            translate(
                {{ text }},
                '٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹०१२३४५६७८९০১২৩৪৫৬৭৮৯੦੧੨੩੪੫੬੭੮੯૦૧૨૩૪૫૬૭૮૯୦୧୨୩୪୫୬୭୮୯௦௧௨௩௪௫௬௭௮௯౦౧౨౩౪౫౬౭౮౯೦೧೨೩೪೫೬೭೮೯൦൧൨൩൪൫൬൭൮൯๐๑๒๓๔๕๖๗๘๙໐໑໒໓໔໕໖໗໘໙၀၁၂၃၄၅၆၇၈၉០១២៣៤៥៦៧៨៩٫٬٪',
                repeat('0123456789', 15) || '.,%'
            )
        else {{ text }}
    end
{%- endmacro %}

{#
    Normalized text without its spaces and punctuation, but for those that change a number: a sign or point
    before it, a break or mark between its digits, and a unit mark after it. NULL if nothing is left.
#}
{% macro loose_text(text) -%}
    {%- set number = "(?:^- ?\\p{Sc}?|[ (:\\p{Sc}]-\\p{Sc}?|(?:^|[ \\p{Sc}])\\.)?\\p{N}(?:[ \\p{P}]*\\p{N})*(?: ?[%‰′″\\x22\\x27])?" -%}
    {%- set steps = [("(" ~ number ~ ")|[ \\p{P}]", "$1"), ("[ ,、،]+", " "), (" ?(\\p{P}) ?", "$1")] -%}
    nullif({{ goldline.regex_rewrite(text, steps) }}, '')
{%- endmacro %}

{% macro alphanumeric_text(text) -%}
    nullif({{ goldline.regex_replace(text, "[^\\p{L}\\p{M}\\p{N}]", "''") }}, '')
{%- endmacro %}

{#
    Normalized text with each word, number and mark between bars, so that only whole ones are found in it.
    Scripts that are written without spaces have a word in each character.
#}
{% macro barred_words(text) -%}
    {%- set unspaced = "\\x{e00}-\\x{eff}\\x{3040}-\\x{30ff}\\x{3400}-\\x{9fff}" -%}
    {%- set letters = "[^\\p{P}\\p{S} " ~ unspaced ~ "]" -%}
    {%- set number = "(?:\\B-)?\\p{N}+(?:[-.,/:]\\p{N}+)*" -%}
    {%- set word = " *((?:" ~ number ~ "|" ~ letters ~ ")+|[^ ])" -%}
    '¦' || {{ goldline.regex_rewrite(text, [(word, "$1¦")]) }}
{%- endmacro %}
