-- Gives the team's own table the column names that Goldline reads.
select invoice as document_id, question as field_name, answer as value, score as confidence
from {{ ref("raw_answers") }}
