-- The labels' dates, categories, booleans and formatted numbers, each parsed once.
{{
    goldline.build_dictionary(
        ref("int_goldline__label_rows"),
        ref("int_goldline__label_fields"),
        ref("int_goldline__label_terms"),
        ref("int_goldline__words"),
    )
}}
