import itertools
import uuid
from dataclasses import dataclass

import pytest

from goldline.cli.main import main
from support import write_tables


@dataclass
class Result:
    code: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    def run(*arguments, expect=0):
        capsys.readouterr()
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        result = Result(code, *capsys.readouterr())
        assert code == expect, result
        return result

    return run


@pytest.fixture
def load(cli, tmp_path):
    numbers = itertools.count()

    def add(expect=0, **tables):
        folder = write_tables(tmp_path / f"batch {next(numbers)}", **tables)
        return cli("load", folder, "--out", tmp_path, expect=expect)

    return add


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """A folder with the example's `inputs`, and its `out`."""
    folder = tmp_path_factory.mktemp("demo")
    assert main(["demo", "--out", str(folder / "out"), "--export", str(folder / "inputs")]) == 0
    return folder


@pytest.fixture(scope="session")
def postgres_server():
    from postgres_server import INITDB, running_server

    if not INITDB:
        pytest.skip("PostgreSQL's server is not installed")
    with running_server("fsync=off", "timezone=Pacific/Kiritimati") as url:
        yield url


@pytest.fixture
def database(postgres_server):
    """The URL of an empty database."""
    from postgres_server import execute

    name = f"test_{uuid.uuid4().hex}"
    execute(postgres_server + "postgres", f"create database {name}")
    return postgres_server + name
