"""Goldline beside its peers, on generated data: `python benchmarks/run.py [NAME ...]`.

Each side is timed in a process of its own: the best of three, or once if it takes a minute.
Ratios above 1 are in Goldline's favour.
"""

import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path

import contenders as ours
import generate
import goldline
import peers


@dataclass
class Timing:
    seconds: float
    peak_gigabytes: float
    counts: tuple | None


def _timed(prepare) -> Timing:
    goldline.score([], [{"document_id": 1, "warm": "up"}]).close()
    work = prepare()
    start = time.perf_counter()
    counts = work()
    seconds = time.perf_counter() - start
    peak = max(
        resource.getrusage(who).ru_maxrss
        for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    )
    return Timing(seconds, peak / 2**20, counts)


def _elsewhere(function, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


@cache
def measure(function, *arguments, **options) -> Timing:
    attempt = partial(_elsewhere, _timed, partial(function, *arguments, **options))
    first = attempt()
    more = [attempt(), attempt()] if first.seconds < 60 else []
    return min([first, *more], key=lambda timing: timing.seconds)


def report(
    work: str, mine: Timing, peer: str, theirs: Timing, must: float, scale: float = 1, agree=None
) -> None:
    """`scale` stretches a peer's time on a sample. `agree` is Goldline's run on the peer's data."""
    ratio = theirs.seconds * scale / mine.seconds
    if agree and agree.counts != theirs.counts:
        sys.exit(f"{work}: Goldline counts {agree.counts}, and {peer} {theirs.counts}")
    sample = f", scaled from 1/{scale:g} of the data" if scale != 1 else ""
    cells = [
        work,
        f"{mine.seconds:.2f} s, {mine.peak_gigabytes:.1f} GB",
        f"{peer}{sample}",
        f"{theirs.seconds * scale:.2f} s, {theirs.peak_gigabytes:.1f} GB",
        "equal" if agree else "",
        f"{ratio:.3g}",
        f"{must:.3g}: {'met' if ratio >= must else '**missed**'}",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


class Benchmarks:
    def __init__(self, root: Path) -> None:
        self.root = root

    def data(self, maker, *arguments) -> Path:
        folder = self.root / "-".join(map(str, [maker.__name__, *arguments]))
        return folder if folder.exists() else _elsewhere(maker, folder, *arguments)

    def run(self) -> None:
        large, sample = (self.data(generate.fields, size) for size in (500_000, 5_000))
        mine, theirs = measure(ours.command, "run", large), measure(peers.stickler, sample)
        report("`run`, 5M values", mine, "Stickler", theirs, 45, 100, measure(ours.score, sample))

    def score(self) -> None:
        folder = self.data(generate.fields, 500_000)
        mine = measure(ours.score, folder)
        report(
            "`score()`, 5M values",
            mine,
            "Polars script",
            measure(peers.polars_script, folder),
            0.7,
            agree=mine,
        )

    def entities(self) -> None:
        large, sample = (self.data(generate.entities, size) for size in (200_000, 20_000))
        work, mine = "`score()`, 2M entities", measure(ours.score, large, from_arrow=True)
        report(work, mine, "rulechef", measure(peers.rulechef_dataset, large), 2, agree=mine)
        report(work, mine, "nervaluate", measure(peers.nervaluate, sample), 2, 10)

    def rules(self) -> None:
        folder = self.data(generate.entities, 20_000, 200)
        mine, theirs = measure(ours.rule_metrics, folder), measure(peers.rulechef_rules, folder)
        report(
            "`rule_metrics`, 200 rules, 20,000 documents", mine, "rulechef", theirs, 10, agree=mine
        )

    def objects(self) -> None:
        folder = self.data(generate.entities, 100_000)
        mine, theirs = (
            measure(ours.evaluate_dataset, folder),
            measure(peers.rulechef_dataset, folder),
        )
        report("`evaluate_dataset`, 100,000 documents", mine, "rulechef", theirs, 0.7, agree=mine)

    def invoices(self) -> None:
        large, sample = (self.data(generate.invoices, size) for size in (20_000, 100))
        mine, theirs = measure(ours.score, large), measure(peers.stickler, sample)
        report("`score()`, 20,000 invoices of 20 items", mine, "Stickler", theirs, 30, 200)

    def unlabelled(self) -> None:
        whole = self.data(generate.fields, 5_000_000, 100)
        query = "from extractions semi join labels using (document_id)"
        labelled = generate.rewritten(self.root / "labelled", whole, extractions=query)
        mine, alone = (measure(ours.command, "run", folder) for folder in (whole, labelled))
        report(
            "`run`, 50M extractions, 1% labelled",
            mine,
            "the labelled rows alone",
            alone,
            0.5,
            agree=mine,
        )

    def tenfold(self) -> None:
        large, usual = (self.data(generate.fields, size) for size in (5_000_000, 500_000))
        mine = measure(ours.command, "run", large, memory_limit="4GB")
        report(
            "`run`, 50M values in 4 GB",
            mine,
            "5M values",
            measure(ours.command, "run", usual),
            1 / 14,
        )

    def clauses(self) -> None:
        folder = self.data(generate.clauses, 500)
        theirs = measure(peers.rapidfuzz_clauses, folder)
        start_up = measure(ours.command, "run", self.data(generate.clauses, 1))
        # The limit is three times the comparisons' time, plus the start-up once.
        allowed = theirs.seconds + start_up.seconds
        mine = measure(ours.command, "run", folder)
        report(
            "`run`, 500 clauses of 20 kB",
            mine,
            "RapidFuzz with a cut-off, plus a `run` of one",
            replace(theirs, seconds=allowed),
            allowed / (allowed + 2 * theirs.seconds),
            agree=mine,
        )

    def warm(self) -> None:
        folder = self.data(generate.fields, 1_000)
        mine, theirs = measure(ours.warm_score, folder), measure(peers.first_release, folder)
        report("A warm `score()`, 1,000 documents", mine, "Goldline 0.1.0", theirs, 2, agree=mine)

    def startup(self) -> None:
        one_model = measure(ours.one_model_dbt_run, self.root / "one-model")
        folder = generate.rewritten(
            self.root / "gate",
            self.data(generate.fields, 5_000),
            extractions="from extractions, (values ('old'), ('new')) as runs(run_id)",
            documents="select distinct document_id, draw(document_id, 1, 5) doc_class from labels",
        )
        gate = measure(ours.command, "gate", folder, "--candidate", "new", "--against", "old")
        report("`gate`, 5 classes of 1,000", gate, "a one-model `dbt run`", one_model, 0.5)
        build = measure(ours.dbt, self.root / "project", "build")
        report("`dbt build` of the example", build, "a one-model `dbt run`", one_model, 1 / 4.5)


NAMES = [
    "run",
    "score",
    "entities",
    "rules",
    "objects",
    "invoices",
    "unlabelled",
    "clauses",
    "warm",
    "startup",
    "tenfold",
]

if __name__ == "__main__":
    print(
        "| work | Goldline | peer | peer's time | counts | ratio | must |"
        "\n|---|---|---|---|---|---|---|"
    )
    with tempfile.TemporaryDirectory() as scratch:
        benchmarks = Benchmarks(Path(scratch))
        for name in sys.argv[1:] or NAMES:
            getattr(benchmarks, name)()
