"""Reads the command line and runs its command. It imports nothing heavy."""

import argparse
import calendar
import os
import re
import sys
from collections.abc import Sequence
from datetime import date
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from goldline import __version__
from goldline.cli.failures import exit_code
from goldline.inputs.options import EVERYTHING

EXIT_CODES = (
    "Exit codes: 0 done, 1 regression or critical alert, "
    "2 bad input or usage, 3 inconclusive, 4 other."
)
CLOSED_PIPE = 141  # as if by SIGPIPE


def main(arguments: Sequence[str] | None = None) -> int:
    def command() -> int:
        module, function = options.handler.split(":")
        return int(getattr(import_module(f"goldline.cli.{module}"), function)(options) or 0)

    try:
        try:
            options = _parser().parse_args(arguments)
            return exit_code(command)
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes both again as it exits, and would complain.
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        return CLOSED_PIPE


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """A mistyped command is quoted back, and a URL in it may hold a password."""
        super().error(re.sub(r"://.*", "://...", message))


def _folder(text: str) -> Path:
    if "://" in text:
        raise argparse.ArgumentTypeError("give a folder. Only run, load and gate read a database")
    return Path(text)


def _folder_or_url(text: str) -> Path | str:
    return text if "://" in text else Path(text)


def _setting(text: str) -> tuple[str, str]:
    name, separator, value = text.partition("=")
    if not separator:
        raise argparse.ArgumentTypeError("write a setting as NAME=VALUE")
    return name.strip(), value


def _scoped(text: str) -> tuple[str, str]:
    name, _, value = text.rpartition("=")
    return name or EVERYTHING, value


def _scale(text: str) -> tuple[str, int]:
    name, scale = _scoped(text)
    if scale not in ("1", "10", "100"):
        raise argparse.ArgumentTypeError("write 1, 10 or 100, after RUN= or FILE= if need be")
    return name, int(scale)


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError("write a date like 2025-03-31") from None


def _month(text: str) -> date:
    """Its last day."""
    try:
        first = date.fromisoformat(f"{text}-01")
    except ValueError:
        raise argparse.ArgumentTypeError("write a month like 2025-03") from None
    return first.replace(day=calendar.monthrange(first.year, first.month)[1])


def _share(text: str) -> float:
    try:
        return float(text.removesuffix("%").replace(",", ".")) / (100 if "%" in text else 1)
    except ValueError:
        raise argparse.ArgumentTypeError("write a share like 0.95 or 95%") from None


def _parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog="goldline", description="Measure a document-extraction system.", epilog=EXIT_CODES
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, handler: str, summary: str, *parents: argparse.ArgumentParser
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary, parents=parents)
        added.set_defaults(handler=handler)
        return added

    formats, out, settings, publishing = (argparse.ArgumentParser(add_help=False) for _ in range(4))
    formats.add_argument(
        "--encoding",
        type=_scoped,
        action="append",
        default=[],
        metavar="[FILE=]ENCODING",
        help="of a CSV file that is not Unicode, as in labels.csv=cp1252",
    )
    formats.add_argument("--fields-key", metavar="KEY", help="the JSON key that fields sit under")
    formats.add_argument(
        "--confidence-scale",
        type=_scale,
        action="append",
        default=[],
        metavar="[NAME=]SCALE",
        help="the highest possible confidence of a run or file: 1, 10 or 100",
    )
    formats.add_argument(
        "--date-order", choices=["dmy", "mdy"], help="of numeric dates such as processed_at"
    )
    files, inputs = (argparse.ArgumentParser(add_help=False, parents=[formats]) for _ in range(2))
    files.add_argument("folder", metavar="DIR", type=_folder, help="files named after input tables")
    inputs.add_argument(
        "folder",
        metavar="DIR",
        type=_folder_or_url,
        help="files named after input tables, or a postgresql:// URL",
    )
    inputs.add_argument(
        "--from-schema", default="public", metavar="NAME", help="in that database (default: public)"
    )
    out.add_argument(
        "--out",
        type=_folder,
        default=Path("out"),
        help="where results and memory go (default: out)",
    )
    settings.add_argument("--as-of", type=_day, metavar="DATE", help="default: today in UTC")
    settings.add_argument(
        "--set", type=_setting, action="append", default=[], metavar="NAME=VALUE", help="a setting"
    )
    publishing.add_argument("--parquet", action="store_true", help="publish Parquet copies too")
    database = argparse.ArgumentParser(add_help=False, parents=[publishing])
    database.add_argument("--publish-to", metavar="URL", help="also publish to this PostgreSQL")
    database.add_argument(
        "--publish-schema", default="goldline", metavar="NAME", help="default: goldline"
    )

    demo = command("demo", "run:demo", "Score the generated example.", settings, publishing)
    demo.add_argument("--out", type=_folder, default=Path("goldline-demo"))
    demo.add_argument("--export", type=Path, metavar="DIR", help="also write its input files")

    init = command("init", "init:init", "Start a project and draft its field specs.", files)
    source = init.add_mutually_exclusive_group()
    source.add_argument("--schema", type=Path, metavar="PATH", help="a JSON Schema, or a folder")
    source.add_argument("--labels", type=Path, metavar="PATH", help="default: the labels in DIR")

    command("run", "run:run", "Score a folder and publish marts.", inputs, out, settings, database)
    command("load", "load:load", "Add a batch to the warehouse in OUT.", inputs, out)
    command("loads", "load:loads", "List the loaded batches.", out)
    withdraw = command("withdraw", "load:withdraw", "Take a mistaken load out of scoring.", out)
    withdraw.add_argument("load_id", type=int, metavar="LOAD")
    command("build", "run:build", "Score the loaded batches and publish.", out, settings, database)
    command("validate", "validate:validate", "Check a batch that has no labels yet.", files, out)

    gate = command(
        "gate", "gate:gate", "Fail if a run is worse than another.", inputs, out, settings
    )
    gate.add_argument("--candidate", required=True, metavar="RUN")
    gate.add_argument("--against", required=True, metavar="RUN")
    gate.add_argument(
        "--eval-set", metavar="NAME", help="default: the only set, else all documents"
    )
    gate.add_argument("--least-effect", type=_share, help="smaller changes pass; 0.01 is one point")
    gate.add_argument("--json", action="store_true", help="print JSON instead of Markdown")

    draw = command("draw-set", "eval_sets:draw", "Draw an eval set from the labels in DIR.", files)
    draw.add_argument("--name", required=True, help="with its version, such as eval-v1")
    draw.add_argument("--size", type=int, default=500, help="documents a class (default: 500)")
    draw.add_argument("--seed", help="default: the setting eval_set_seed")
    export = command("export-set", "eval_sets:export", "Write a frozen eval set as a file.", out)
    export.add_argument("name", metavar="NAME")
    export.add_argument("--to", type=Path, required=True, metavar="DIR")

    report = command("report", "report:report", "Write one customer's SLA report.")
    report.add_argument("out", metavar="OUT", type=_folder, help="the folder with marts.duckdb")
    audience = report.add_mutually_exclusive_group(required=True)
    audience.add_argument("--customer", metavar="ID")
    audience.add_argument("--internal", action="store_true", help="the team's view instead")
    report.add_argument("--output", type=Path, required=True, metavar="FILE")
    report.add_argument("--include-values", action="store_true", help="show some failing values")

    closing = command("statement", "statement:statement", "Close a month and write its statement.")
    closing.add_argument("out", metavar="OUT", type=_folder, help="the folder with marts.duckdb")
    closing.add_argument("--customer", required=True, metavar="ID")
    closing.add_argument("--month", type=_month, required=True, metavar="YYYY-MM")
    closing.add_argument("--output", type=Path, required=True, metavar="FILE")
    closing.add_argument("--close-anyway", action="store_true", help="even with audits open")

    errors = command("errors", "errors:errors", "List the published errors, one a row.")
    errors.add_argument("out", metavar="OUT", type=_folder, help="the folder with marts.duckdb")
    errors.add_argument("--run", dest="run_id")
    errors.add_argument("--customer", dest="customer_id")
    errors.add_argument("--class", dest="doc_class")
    errors.add_argument("--field", dest="field_name")
    errors.add_argument("--document", dest="document_id")
    errors.add_argument("--format", choices=["text", "csv"], default="text")

    queue = command("queue", "queue:queue", "Write the open audits for annotators.")
    queue.add_argument("out", metavar="OUT", type=_folder, help="the folder with marts.duckdb")
    queue.add_argument(
        "--output",
        type=Path,
        required=True,
        metavar="FILE",
        help="a blank sheet (.xlsx, .csv), or Label Studio tasks (.json)",
    )

    alerts = command("alerts", "alerts:alerts", "Print and deliver the published alerts.")
    alerts.add_argument("out", metavar="OUT", type=_folder, help="the folder with marts.duckdb")
    alerts.add_argument("--format", choices=["text", "json"], default="text")
    alerts.add_argument(
        "--notify", action="append", metavar="URL", help="an Apprise URL; can be repeated"
    )
    alerts.add_argument(
        "--build-status", type=int, metavar="CODE", help="the build's exit code; alert if not 0"
    )

    size = command("sample-size", "sample_size:sample_size", "How many labels a margin needs.")
    size.add_argument("--target-accuracy", "--accuracy", type=_share, default=0.95, metavar="SHARE")
    size.add_argument("--margin", type=_share, default=0.02, metavar="SHARE")
    size.add_argument("--confidence", type=_share, default=0.95, metavar="SHARE")
    return parser
