"""A PostgreSQL server of one's own, on localhost, for the tests and the benchmark."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from adbc_driver_postgresql import dbapi

INITDB = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
PASSWORD = "generated-secret"


@contextmanager
def running_server(*settings: str) -> Iterator[str]:
    """Gives its URL, which a database's name completes."""
    user = "postgres" if os.geteuid() == 0 else None  # the server refuses to run as root
    with tempfile.TemporaryDirectory() as folder, socket.socket() as probe:

        def run(program: str, *arguments: str) -> None:
            command = [Path(INITDB).resolve().with_name(program), "-D", "data", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, capture_output=True)

        if user:
            shutil.chown(folder, user)
        Path(folder, "password").write_text(PASSWORD)
        run("initdb", "-NUowner", "-Ascram-sha-256", "-EUTF8", "--no-locale", "--pwfile=password")
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
        probe.close()
        options = [f"port={port}", "listen_addresses=127.0.0.1", "unix_socket_directories="]
        run("pg_ctl", "start", "-l", "log", *(f"-o-c{each}" for each in [*options, *settings]))
        try:
            yield f"postgresql://owner:{PASSWORD}@127.0.0.1:{port}/"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


def execute(url: str, statements: str) -> None:
    with dbapi.connect(url, autocommit=True) as connection, connection.cursor() as cursor:
        cursor.executescript(statements)


def create_tables(url: str, **tables) -> None:
    """From Arrow tables."""
    with dbapi.connect(url, autocommit=True) as connection, connection.cursor() as cursor:
        for name, rows in tables.items():
            cursor.adbc_ingest(name, rows)
