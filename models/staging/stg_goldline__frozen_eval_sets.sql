with
    records as (
        {%- for origin, rows in [
            ("exported", goldline.input_table("frozen_eval_sets")),
            ("stored", goldline.remembered_rows("goldline__frozen_eval_sets")),
        ] %}
            {{ "union all" if not loop.first }}
            select
                '{{ origin }}' as origin,
                cast(eval_set as string) as eval_set,
                cast(fingerprint as string) as fingerprint,
                try_cast(frozen_date as date) as frozen_date,
                try_cast(format_version as int) as format_version
                {%- for name, type in goldline.eval_set_columns().items() %}
                    , try_cast({{ name }} as {{ type }}) as {{ name }}
                {%- endfor %}
            from ({{ rows }}) as records
        {%- endfor %}
    )

select *, origin = max(origin) over (partition by eval_set) as is_in_force
from records
