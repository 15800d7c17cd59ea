-- The fields that get no verdict, in every document of int_goldline__documents.
select document_key, field_key
from {{ ref("int_goldline__unreadable_labels") }}

union all

select document_key, field_key
from {{ ref("int_goldline__frozen_records") }}
where record_type = 'unreadable'
