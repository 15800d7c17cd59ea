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
    before it, a break or mark between its digits, and a unit mark after it.
#}
{% macro loose_text(text) -%}
    {%- set number = "(?:^- ?[$]?|[ (:$]-[$]?|(?:^|[ $])\\.)?[0-9](?:[ PUNCTUATION]*[0-9])*(?: ?[%‰′″\\x22\\x27])?" -%}
    {%- set kept = "(" ~ number ~ ")|[ PUNCTUATION]" -%}
    {#- The same pattern runs four times as fast with classes that hold only ASCII. -#}
    {%- set in_ascii = kept.replace("PUNCTUATION", "!-#%-*,-/:;?@\\x5b-\\x5d_{}") -%}
    {%- set in_any_script = (
        kept.replace("PUNCTUATION", "\\p{P}").replace("[0-9]", "\\p{N}").replace("$", "\\p{Sc}")
    ) -%}
    {%- set stripped -%}
        case
            when {{ goldline.is_ascii(text) }} then {{ goldline.regex_rewrite(text, [(in_ascii, "$1")]) }}
            else {{ goldline.regex_rewrite(text, [(in_any_script, "$1")]) }}
        end
    {%- endset -%}
    {{ goldline.regex_rewrite(stripped, [("[ ,、،]+", " "), (" ?(\\p{P}) ?", "$1")]) }}
{%- endmacro %}

{% macro alphanumeric_text(text) -%}
    {{ goldline.regex_replace(text, "[^\\p{L}\\p{M}\\p{N}]", "''") }}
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
