"""`goldline alerts`: the published alerts, printed and delivered."""

import json
from argparse import Namespace
from datetime import date

from goldline.cli.terminal import plain, say
from goldline.errors import InputError
from goldline.paging import IDENTITY, Alert, page
from goldline.report.render import published

BUILD_FAILED = "build_failed"


def alerts(options: Namespace) -> int:
    standing: list[Alert] = []
    as_of = None
    try:
        with published(options.out) as query:
            standing = query("""from alerts
                order by severity <> 'critical', severity <> 'warning', alert_type, message""")
            as_of = query("from publication")[0]["as_of_date"]
    except InputError:
        if not options.build_status:
            raise
    if options.build_status:
        standing.insert(0, _build_failed(options.build_status, as_of))
    if options.format == "json":
        print(json.dumps(standing, default=str, indent=2))
    else:
        for alert in standing:
            print(plain(f"{alert['severity']} {alert['alert_type']}: {alert['message']}"))
    if as_of:
        say(f"Alerts as of {as_of}: {len(standing):,}")

    def was_checked(kind: str) -> bool:
        return (options.build_status if kind == BUILD_FAILED else as_of) is not None

    if options.notify:
        folder = options.out.parent if options.out.is_file() else options.out
        say(f"Notifications sent: {page(standing, options.notify, folder, was_checked):,}")
    return int(any(alert["severity"] == "critical" for alert in standing))


def _build_failed(code: int, as_of: date | None) -> Alert:
    """No mart can hold this one, since a build that fails publishes none."""
    state = f"marts.duckdb is as of {as_of}" if as_of else "No marts can be read"
    return dict.fromkeys(IDENTITY) | {
        "alert_type": BUILD_FAILED,
        "severity": "critical",
        "as_of_date": as_of,
        "message": f"The load or build exited with {code}. {state}. Read the job's output.",
    }
