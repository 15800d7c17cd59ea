-- One row per audited document in which corrections removed errors of production.
select document_key, cast(0 as bigint) as error_count
from {{ ref("int_goldline__labelled_documents") }}
where false
