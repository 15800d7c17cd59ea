-- Stops the build if an extraction that would be judged is past the limit of length.
with
    problems as (
        {{
            goldline.long_values(
                "extractions", ref("int_goldline__extraction_rows"), ref("int_goldline__documents")
            )
        }}
    )

    {{ goldline.stop_on("problems") }}
