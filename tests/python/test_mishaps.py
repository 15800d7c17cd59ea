"""Damaged files, folders in the way, signals and closed pipes."""

import os
import signal
import subprocess
import sys

import duckdb
import pytest

from goldline.engine.project import compiled_project
from goldline.engine.scratch import Scratch
from support import row, write_tables

COMMAND = [sys.executable, "-m", "goldline"]


@pytest.fixture
def inputs(tmp_path):
    compiled_project()
    return write_tables(
        tmp_path / "in", labels=[row("d", "a", "x")], extractions=[row("d", "a", "x")]
    )


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: whole[:12288] + b"?" * (len(whole) - 12288),
        lambda whole: whole[:13000],
        lambda whole: b"not a database" * 1000,
    ],
    ids=["overwritten", "cut short", "another file"],
)
def test_a_damaged_warehouse_is_called_damaged(cli, inputs, tmp_path, damage):
    path = tmp_path / "warehouse.duckdb"
    with duckdb.connect(path) as connection:
        connection.execute("create table kept as from range(9)")
    path.write_bytes(damage(path.read_bytes()))
    error = cli("run", inputs, "--out", tmp_path, expect=4).err
    assert "is damaged. Restore" in error and "Another build" not in error


def test_parquet_copies_never_replace_a_folder_or_go_stale(cli, inputs, tmp_path):
    folder = write_tables(tmp_path / "parquet", mine=[{"a": 1}])
    assert "Move it away" in cli("run", inputs, "--out", tmp_path, "--parquet", expect=2).err
    assert not (tmp_path / "marts.duckdb").exists()

    moved = folder.rename(tmp_path / "moved")
    cli("run", inputs, "--out", tmp_path, "--parquet")
    (moved / "mine.csv").rename(folder / "mine.csv")
    write_tables(inputs, extractions=[row("d", "a", "y")])
    assert f"Parquet copies: {folder}" in cli("run", inputs, "--out", tmp_path).out
    assert duckdb.sql(f"select tp from '{folder}/class_accuracy.parquet'").fetchall() == [(0,)]
    assert (folder / "mine.csv").exists()
    assert len(list(tmp_path.glob(".parquet*"))) == 1


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_command_leaves_no_folder_for_long(inputs, tmp_path, stop):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    with subprocess.Popen(
        [*COMMAND, "run", inputs, "--out", tmp_path],
        env=os.environ | {"TMPDIR": str(temporary)},
        stderr=subprocess.PIPE,
        text=True,
    ) as command:
        next(line for line in command.stderr if "Building" in line)
        Scratch(temporary).cleanup()
        assert any(path.is_dir() for path in temporary.iterdir()), "a live folder was swept"
        command.send_signal(stop)
        command.stderr.read()
    if stop == signal.SIGKILL:
        Scratch(temporary).cleanup()
    else:
        assert command.returncode == 143
    assert not list(temporary.iterdir())


@pytest.mark.parametrize("arguments", [["init", "in"], ["sample-size"], ["run", "in"]])
def test_a_closed_pipe_is_quiet(inputs, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [*COMMAND, *arguments], cwd=inputs.parent, stdout=writer, stderr=subprocess.PIPE, text=True
    )
    os.close(writer)
    assert result.returncode == 141 and "error" not in result.stderr.lower(), result.stderr
