"""Reading from and publishing to a real PostgreSQL server, which the tests start."""

import subprocess
import sys
import time
from contextlib import contextmanager

import duckdb
import pytest
from adbc_driver_postgresql import dbapi

from goldline.database.address import Address
from goldline.database.postgresql import Session
from goldline.database.publish import publish
from goldline.engine.project import compiled_project
from goldline.errors import InputError
from postgres_server import PASSWORD, create_tables, execute
from support import ROOT, assert_same_marts, copy_project, dbt, published, row, write_tables

pytestmark = pytest.mark.xdist_group("postgres")
AS_OF = ["--as-of", "2026-06-30"]
# Ten documents a day for 100 days, with the oddities among the old and unlabelled.
PRODUCTION = """
    create table documents as
    select 'd' || n as document_id, 'acme' as customer_id, 'invoice' as doc_class,
        if(n = 901, null, timestamp '2026-06-30 09:00' - to_days(n // 10)) as processed_at,
        ['mail', 'scan'][1 + n % 2] as channel
    from range(1000) as numbers(n) where n <> 902;

    create table labels as
    select 'd' || n as document_id, field_name, 'right' as value
    from range(0, 1000, 7) as numbers(n), (values ('a'), ('b')) as fields(field_name);

    create table extractions as
    select
        case n when 904 then null when 910 then 'D910.pdf' else 'd' || n end as document_id,
        field_name, if(n % 5 = 0, 'wrong', 'right') as value, run_id, (n % 97 / 100) as confidence,
        if(n = 905, 'rare', null) as rule_id,
        timestamp '2026-06-30 10:00' - to_days(n // 10 - if(n in (906, 917), 9, 0)) as extracted_at
    from range(1000) as numbers(n), (values ('a'), ('b')) as fields(field_name),
        (values (null), ('candidate'), ('forgotten')) as runs(run_id)
    where run_id is distinct from 'forgotten' or n in (907, 908);
    insert into documents (document_id, processed_at) values ('D910.pdf', '2026-03-31 09:00');

    create table sla_targets as select 0.7::double as threshold"""


def query(url, text):
    with dbapi.connect(url) as connection, connection.cursor() as cursor:
        cursor.execute(text)
        return cursor.fetch_arrow_table().to_pylist()


def land(url, folder, changes=""):
    """The same rows as tables and as files."""
    folder.mkdir()
    with duckdb.connect() as connection:
        connection.execute(f"{PRODUCTION}; {changes}")
        for (name,) in connection.sql("show tables").fetchall():
            create_tables(url, **{name: connection.table(name).to_arrow_table()})
            connection.table(name).write_parquet(str(folder / f"{name}.parquet"))
    return folder


def test_every_mart_is_as_from_files_and_is_published_whole(cli, database, tmp_path):
    files, out = tmp_path / "files", tmp_path / "out"
    cli("run", land(database, tmp_path / "in"), "--out", files, *AS_OF)
    result = cli("run", database, "--out", out, "--publish-to", database, *AS_OF)
    left = int(result.err.split("note: extractions: ")[1].split()[0].replace(",", ""))
    assert 2500 < left < 3000
    marts = compiled_project().marts

    def rows(folder):
        return lambda name: published(folder, f"from {name} order by {marts[name].key}")

    assert_same_marts(rows(files), rows(out), marts.keys() - {"input_issues"})
    from_files, from_database = rows(files)("input_issues"), rows(out)("input_issues")
    assert {issue["issue_type"] for issue in from_files} >= {
        "document_id_nearly_matches", "missing_document_id", "retry_not_judged", "run_matches_no_label",
    }  # fmt: skip
    for issue, other in zip(from_files, from_database, strict=True):
        if issue["issue_type"] == "extraction_out_of_scope":
            left -= issue.pop("row_count") - other.pop("row_count")
        assert issue == other
    assert left == 0

    with dbapi.connect(database) as connection, connection.cursor() as cursor:
        for name in marts:
            cursor.execute(f"select * from goldline.{name}")
            copy = cursor.fetch_arrow_table().to_pylist()
            assert sorted(map(repr, copy)) == sorted(map(repr, rows(out)(name))), name
    [comments] = query(
        database,
        """select obj_description(mart) as mart, col_description(mart, 1) as first, relkind::text
        from cast('goldline.failures' as regclass) as mart join pg_class on oid = mart""",
    )
    assert comments["mart"].startswith(marts["failures"].description.strip())
    assert comments["first"] and comments["relkind"] == "r"
    assert PASSWORD not in result.out + result.err


@pytest.mark.parametrize(("late_from", "code"), [(700, 0), (400, 2)])
def test_late_rows_stop_a_build_only_if_most_of_production_is_late(
    cli, database, tmp_path, late_from, code
):
    late = f"try_cast(document_id[2:] as int) >= {late_from}"
    changes = f"""update extractions set extracted_at = '2026-06-30' where {late};
        delete from labels where document_id not in ('d0', 'd7')"""
    land(database, tmp_path / "in", changes)
    chosen = ["--candidate", "candidate", "--against", "production", "--set=audit_lookback_days=1"]
    result = cli("gate", database, "--out", tmp_path, *chosen, *AS_OF, expect=code or 3)
    assert ("most of production came" in result.err) == bool(code)


def test_a_load_takes_what_later_labels_need_and_keeps_no_password(cli, database, tmp_path):
    land(database, tmp_path / "in")
    out = tmp_path / "out"
    assert "not read" not in cli("load", database, "--out", out).err
    execute(database, "insert into extractions values ('d801', 'c', 'added')")
    assert "not read" in cli("load", database, "--out", out).err
    labels = [row("d801", "c", "added"), row("d802", "a", "right")]
    cli("load", write_tables(tmp_path / "sheet", labels=labels), "--out", out)
    with duckdb.connect(out / "warehouse.duckdb") as warehouse:
        stored = "select count(distinct (document_id, run_id, field_name)) from landed.extractions"
        assert warehouse.sql(stored).fetchall() == [(4005,)]
        origins = warehouse.sql("select origin from goldline_store.loads").fetchall()
    assert "127.0.0.1" in origins[0][0] and PASSWORD not in str(origins)

    execute(database, "update extractions set value = 'rerun' where document_id = 'd802'")
    cli("load", database, "--out", out)
    with duckdb.connect(out / "warehouse.duckdb") as warehouse:
        assert len(warehouse.sql("from landed.extractions where value = 'rerun'")) == 4


def test_types_views_and_one_snapshot(cli, database, tmp_path, monkeypatch):
    key = "00000000-0000-0000-0000-00000000002a"
    execute(
        database,
        f"""create schema "Odd ' name"; set search_path = "Odd ' name";
        create type kind as enum ('bill'); create domain amount as numeric;
        create table answers as select '{key}'::uuid as document_id, 12.5::money as paid,
            'ab'::char(5) as code, 12345678901234567890.120::amount as total, 'bill'::kind,
            '"text"'::jsonb as note, array['x', 'y'] as tags, date '2026-01-02' as due;
        create view "Extractions" as select * from answers;
        create table labels as select '{key}' as document_id, 'paid' as field_name, '1' as value""",
    )
    read = Session.rows

    def read_then_change(*arguments):
        rows = read(*arguments)
        execute(database, """update "Odd ' name".answers set code = 'late'""")
        return rows

    monkeypatch.setattr(Session, "rows", read_then_change)
    cli("load", database, "--from-schema", "Odd ' name", "--out", tmp_path)
    with duckdb.connect(tmp_path / "warehouse.duckdb") as warehouse:
        found = warehouse.sql("select document_id, value from landed.extractions").fetchall()
    values = ["12.5", "ab", "12345678901234567890.12", "bill", "text", "x", "y", "2026-01-02"]
    assert sorted(found) == sorted((key, value) for value in values)


def test_errors_name_the_cause_and_never_the_password(cli, database, tmp_path):
    place = database.partition("@")[2]
    for arguments, code, cause in [
        (["run", database], 2, "has no labels"),
        (["load", database, "--from-schema", "typo"], 2, "(schema typo) has no table"),
        (["run", f"postgresql://owner:hush@{place}"], 4, "authentication failed"),
        (["run", f"postgresql://owner@{place}?password=hush"], 4, "authentication failed"),
        (["run", f"postgresql://owner:hush%zz@{place}"], 2, "percent-encode"),
        (["run", f"postgresql://owner:hush/1@{place}"], 2, "percent-encode"),
        (["build", "--publish-to", "password=hush"], 2, "postgresql://USER"),
        (["build", f"--publish-too=postgresql://owner:hush@{place}"], 2, "unrecognized"),
        (["validate", f"postgresql://owner:hush@{place}"], 2, "give a folder"),
    ]:
        said = cli(*arguments, "--out", tmp_path, expect=code).err
        assert cause in said and "hush" not in said and PASSWORD not in said, said


def marts_file(path, number, more=""):
    with duckdb.connect(path) as marts:
        marts.execute(f"""create table early as select {number} as number {more};
            create view late as select {number} as number, 'a' || chr(0) as note""")
    return path


def publish_file(url, path):
    with duckdb.connect() as connection:
        publish(connection, path, Address(url, "goldline"))


def test_views_and_grants_outlast_changed_columns_and_other_tables_are_left(database, tmp_path):
    publish_file(database, marts_file(tmp_path / "1.db", 1, ", 'x' as lost, 1 as widened"))
    execute(
        database,
        """create view mine as select number, lost, note from goldline.early join goldline.late using (number);
        grant select on goldline.early to public; create table goldline.own as select 7 as number""",
    )
    publish_file(database, marts_file(tmp_path / "2.db", 2, ", 0.5 as widened, true as gained"))
    assert query(database, "select * from mine") == [{"number": 2, "lost": None, "note": "a\ufffd"}]
    assert query(
        database,
        """select gained, widened, has_table_privilege('public', 'goldline.early', 'select') as is_granted
        from goldline.early""",
    ) == [{"gained": True, "widened": 0.5, "is_granted": True}]

    execute(database, "drop table goldline.late cascade; alter table goldline.own rename to late")
    with pytest.raises(InputError, match=r'"late" is not Goldline'):
        publish_file(database, marts_file(tmp_path / "3.db", 3))
    assert query(database, NUMBERS) == [{"early": 2, "late": 7}]


NUMBERS = (
    "select early.number as early, late.number as late from goldline.early, goldline.late as late"
)
PUBLISHER = """import sys, duckdb
from goldline.database.publish import Address, publish
publish(duckdb.connect(), sys.argv[1], Address(sys.argv[2], "goldline"))"""


@contextmanager
def half_published(url, path):
    """A publisher that has written the first mart and waits in the second, until the block ends."""
    waiting = "select 1 from pg_locks where locktype = 'advisory' and objid = 1 and not granted"
    with dbapi.connect(url) as holder, holder.cursor() as cursor:
        cursor.executescript("select pg_advisory_xact_lock(1)")
        process = subprocess.Popen([sys.executable, "-c", PUBLISHER, path, url])
        while not query(url, waiting):
            assert process.poll() is None
            time.sleep(0.05)
        yield process
    process.wait()


def test_a_reader_sees_one_publication_and_a_killed_one_changes_nothing(database, tmp_path):
    publish_file(database, marts_file(tmp_path / "1.db", 1))
    execute(
        database,
        """create function pause() returns trigger language plpgsql
            as 'begin perform pg_advisory_xact_lock(1); return null; end';
        create trigger pause after insert on goldline.late execute function pause()""",
    )
    with half_published(database, marts_file(tmp_path / "2.db", 2)):
        assert query(database, NUMBERS) == [{"early": 1, "late": 1}]
    assert query(database, NUMBERS) == [{"early": 2, "late": 2}]

    with half_published(database, marts_file(tmp_path / "3.db", 3)) as publisher:
        publisher.kill()
        publisher.wait()
    assert query(database, NUMBERS) == [{"early": 2, "late": 2}]
    publish_file(database, marts_file(tmp_path / "4.db", 4))
    assert query(database, NUMBERS) == [{"early": 4, "late": 4}]


def test_the_last_days_of_the_example_month(database, tmp_path):
    script = [sys.executable, ROOT / "examples/month_on_postgres.py", database, tmp_path]
    result = subprocess.run([*script, "--days", "2"], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "2026-06 is now closed for acme" in result.stdout
    assert "acme" in (tmp_path / "statement.html").read_text()
    # A sixth of the values are wrong, against a target of 95%.
    [status] = query(database, "select status, value from example_goldline.sla_status")
    assert status == {"status": "red", "value": pytest.approx(5 / 6, abs=0.1)}
    assert "critical sla_breach" in result.stdout.partition("Month end")[2]
    assert not any(PASSWORD.encode() in file.read_bytes() for file in tmp_path.rglob("*.*"))


def test_dbt_build_loads_and_publishes(database, tmp_path):
    project = copy_project(tmp_path / "clone")
    execute(
        database,
        """create schema app;
        create table app.labels as select 'd' as document_id, 'x' as a, 'y' as b;
        create view app.extractions as select document_id, a, 'z' as b from app.labels""",
    )
    result = dbt(
        project, "build", "--target", "warehouse", GOLDLINE_OUT=str(project / "out"),
        GOLDLINE_FROM=database, GOLDLINE_FROM_SCHEMA="app",
        GOLDLINE_PUBLISH_TO=database, GOLDLINE_PUBLISH_SCHEMA="figures",
    )  # fmt: skip
    assert result.returncode == 0, result.stdout
    assert query(database, "select accuracy from figures.class_accuracy") == [{"accuracy": 0.5}]
    written = [file for name in ("logs", "target", "out") for file in (project / name).rglob("*")]
    assert not any(PASSWORD.encode() in file.read_bytes() for file in written if file.is_file())
