"""`goldline alerts`: the published alerts, printed and delivered."""

import json
from argparse import Namespace

from goldline.cli.terminal import plain, say
from goldline.paging import Alert, page
from goldline.report.render import published


def alerts(options: Namespace) -> int:
    with published(options.out) as query:
        standing: list[Alert] = query("""from alerts
            order by severity <> 'critical', severity <> 'warning', alert_type, message""")
        [publication] = query("select as_of_date from publication")
    if options.format == "json":
        print(json.dumps(standing, default=str, indent=2))
    else:
        for alert in standing:
            print(plain(f"{alert['severity']} {alert['alert_type']}: {alert['message']}"))
    say(f"Alerts as of {publication['as_of_date']}: {len(standing):,}")
    if options.notify:
        folder = options.out.parent if options.out.is_file() else options.out
        say(f"Notifications sent: {page(standing, options.notify, folder):,}")
    return int(any(alert["severity"] == "critical" for alert in standing))
