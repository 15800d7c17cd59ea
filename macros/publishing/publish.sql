{#
    Hands the marts to the `goldline` plugin, if the profile has it. Anything short of a whole
    `dbt build` publishes nothing, so that readers never get a mixture of builds.
#}
{% macro publish() %}
    {% if not execute or not goldline.has_plugin() %} {{ return("") }} {% endif %}
    {% set nodes = (
        graph.nodes.values()
        | selectattr("package_name", "equalto", "goldline")
        | selectattr("resource_type", "in", ["model", "seed", "test"])
        | rejectattr("config.materialized", "equalto", "ephemeral")
        | selectattr("config.enabled")
        | list
    ) %}
    {% set left_out = nodes | rejectattr("unique_id", "in", selected_resources) | list %}
    {% if flags.WHICH != "build" or left_out or invocation_args_dict.get(
        "empty"
    ) or invocation_args_dict.get("sample") %}
        {% do log(
            "Goldline: only a whole `dbt build` publishes, so the last published marts stay.",
            info=true,
        ) %}
        {{ return("") }}
    {% endif %}
    {% do adapter.store_relation(
        "goldline",
        this,
        [],
        "",
        "",
        {
            "models": nodes | rejectattr("resource_type", "equalto", "test") | list,
            "compiled_folder": model.compiled_path.removesuffix(model.original_file_path),
            "parquet": var("goldline_publish_parquet", false),
        },
    ) %}
    {{ return("") }}
{% endmacro %}
