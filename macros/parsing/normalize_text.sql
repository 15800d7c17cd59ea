{# Composed, lower case, single plain spaces, plain widths, quotes and dashes. Accents and punctuation stay. #}
{% macro normalize_text(text) -%}
    {%- set widths -%}
        '！＂＃＄％＆（）＊＋，－．／０１２３４５６７８９：；＜＝＞？＠ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ［］＾＿｀ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ｛｜｝～｟｠｡｢｣､･ｦｧｨｩｪｫｬｭｮｯｰｱｲｳｴｵｶｷｸｹｺｻｼｽｾｿﾀﾁﾂﾃﾄﾅﾆﾇﾈﾉﾊﾋﾌﾍﾎﾏﾐﾑﾒﾓﾔﾕﾖﾗﾘﾙﾚﾛﾜﾝﾞﾟ￠￡￥￦',
        '!"#$%&()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnopqrstuvwxyz{|}~⦅⦆。「」、・ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン゙゚¢£¥₩'
    {%- endset -%}
    {%- set folded -%}
        case when {{ goldline.regex_found(text, "[\\x{ff01}-\\x{ffe6}]") }} then translate({{ text }}, {{ widths }}) else {{ text }} end
    {%- endset -%}
    {#- Zero-width characters, direction marks and the soft hyphen. -#}
    {%- set invisible = "[\\xad\\x{61c}\\x{180e}\\x{200b}-\\x{200f}\\x{202a}-\\x{202e}\\x{2060}-\\x{2069}\\x{feff}]" -%}
    {%- set visible = goldline.regex_replace(folded, invisible, "''") -%}
    {#- Engines lower İ and a final Σ differently. -#}
    {%- set steps = namespace(text="lower(replace(" ~ goldline.compose_unicode(visible) ~ ", 'İ', 'i'))") -%}
    {%- for letter, plain in {
        "ς": "σ",
        "ß": "ss",
        "ﬀ": "ff",
        "ﬁ": "fi",
        "ﬂ": "fl",
        "ﬃ": "ffi",
        "ﬄ": "ffl",
        "ﬆ": "st",
        "ĳ": "ij",
    }.items() -%}
        {%- set steps.text = "replace(" ~ steps.text ~ ", '" ~ letter ~ "', '" ~ plain ~ "')" -%}
    {%- endfor -%}
    {%- for pattern, replacement in [
        ("[\\x{2018}-\\x{201b}\\x{ff07}]", "chr(39)"),
        ("[\\x{201c}-\\x{201f}]", "chr(34)"),
        ("[\\x{2010}-\\x{2015}\\x{2212}]", "'-'"),
        ("[\\p{Z}\\x09-\\x0d\\x1c-\\x1f\\x85]+", "' '"),
    ] -%}
        {%- set steps.text = goldline.regex_replace(steps.text, pattern, replacement) -%}
    {%- endfor -%}
    case
        when not {{ goldline.regex_found(text, "[^ -~]|  |^ | $") }}
        then lower({{ text }})
        when not {{ goldline.regex_found(text, "[^ -~]") }}
        then lower(trim({{ goldline.regex_replace(text, "  +", "' '") }}))
        else trim({{ steps.text }})
    end
{%- endmacro %}

{# False for a text that cannot normalize to nothing. #}
{% macro could_be_blank(text) -%}
    case
        when ascii({{ text }}) between 33 and 126
        then false
        else not {{ goldline.regex_found(text, "[^\\p{Z}\\p{C}\\x{2065}]") }}
    end
{%- endmacro %}

{# False for a text that cannot normalize to one of the `words`, or to nothing. Most show it by their first letter. #}
{% macro could_be_word(text, words) -%}
    (
        ascii({{ text }}) not between 33
        and 126
        or not {{ goldline.is_ascii(text) }}
        or ascii({{ text }}) in (
            select ascii(word)
            from {{ words }}
            union all
            select ascii(upper(word))
            from {{ words }}
        )
    )
{%- endmacro %}
