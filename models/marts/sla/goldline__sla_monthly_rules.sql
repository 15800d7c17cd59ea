{{ goldline.governing_rules("is_month", "as_of_date") }}
