{{ goldline.governing_rules("is_build_date") }}
