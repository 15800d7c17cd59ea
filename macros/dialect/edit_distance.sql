{# Whether two texts are at most `most_edits` character edits apart. #}
{% macro within_edits(first, second, most_edits) -%}
    {{ return(adapter.dispatch("within_edits", "goldline")(first, second, most_edits)) }}
{%- endmacro %}

{# DuckDB's levenshtein is quadratic, so two bounds settle most long texts without it. #}
{% macro duckdb__within_edits(first, second, most_edits) -%}
    case
        when abs(length({{ first }}) - length({{ second }})) > {{ most_edits }}
        then false
        when length({{ first }}) <= 500
        then levenshtein({{ first }}, {{ second }}) <= {{ most_edits }}
        else
            list_transform(
                [struct_pack(source := {{ first }}, target := {{ second }}, reach := {{ most_edits }})],
                lambda pair: case
                    when {{ goldline.fewest_edits() }} > pair.reach
                    then false
                    when {{ goldline.enough_edits() }} <= pair.reach
                    then true
                    else levenshtein(pair.source, pair.target) <= pair.reach
                end
            )[1]
    end
{%- endmacro %}

{#
    A lower bound. The source is cut into the shortest pieces that are found nowhere within reach in
    the target; each needs an edit of its own. `cut` is the piece's start, and the pieces so far.
#}
{% macro fewest_edits() -%}
    list_sum(
        list_transform(
            list_transform(
                range(1, length(pair.source), 200),
                lambda start:[
                    substr(pair.source, start, 200),
                    substr(pair.target, greatest(start - pair.reach, 1), 200 + 2 * pair.reach)
                ]
            ),
            lambda block:list_reduce(
                list_transform(
                    range(1, length(block[1]) + 1), lambda place:struct_pack(place := place, pieces := 0)
                ),
                lambda cut,
                ending: case
                    when contains(block[2], substr(block[1], cut.place, ending.place - cut.place + 1))
                    then cut
                    else struct_pack(place := ending.place + 1, pieces := cut.pieces + 1)
                end
            ).pieces
        )
    )
{%- endmacro %}

{# An upper bound. Both texts are cut where they share a phrase, and the parts' distances are added. #}
{% macro enough_edits() -%}
    list_transform(
        [
            list_filter(
                list_transform(
                    range(100, length(pair.source) - 20, 100),
                    lambda start:[
                        start,
                        greatest(start - pair.reach, 1)
                        - 1
                        + nullif(
                            instr(
                                substr(pair.target, greatest(start - pair.reach, 1), 20 + 2 * pair.reach),
                                substr(pair.source, start, 20)
                            ),
                            0
                        )
                    ]
                ),
                lambda cut:cut[2] is not null
            )
        ],
        lambda cuts:list_sum(
            list_transform(
                list_zip(
                    {%- for side, text in [(1, "pair.source"), (2, "pair.target")] %}
                        list_sort(list_prepend(1, list_transform(cuts, lambda cut:cut[{{ side }}]))),
                        list_sort(
                            list_append(
                                list_transform(cuts, lambda cut:cut[{{ side }}]), length({{ text }}) + 1
                            )
                        ){{ "," if loop.first }}
                    {%- endfor %}
                ),
                lambda part:levenshtein(
                    substr(pair.source, part[1], part[2] - part[1]),
                    substr(pair.target, part[3], part[4] - part[3])
                )
            )
        )
    )[1]
{%- endmacro %}

{% macro spark__within_edits(first, second, most_edits) -%}
    levenshtein({{ first }}, {{ second }}, cast(least({{ most_edits }}, 2000000000) as int)) >= 0
{%- endmacro %}
