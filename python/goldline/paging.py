"""Tells each destination of an alert once when it is raised, and once when it clears."""

import hashlib
import json
import secrets
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from filelock import FileLock

from goldline.errors import GoldlineError, InputError
from goldline.report.render import write

type Alert = dict[str, Any]
type Checked = Callable[[str], bool]
FILE_NAME = "notified.json"
# An alert's message changes from day to day. These do not.
IDENTITY = ["alert_type", "customer_id", "doc_class", "metric", "field_name"]
NOTIFY_TYPES = {"critical": "failure", "warning": "warning", "info": "info", None: "success"}


def page(alerts: list[Alert], urls: list[str], folder: Path, was_checked: Checked) -> int:
    """Gives the number sent. An alert clears only if its type `was_checked`.

    A URL holds secrets, so an error names only its place in the list.
    """
    services = [_service(url, place) for place, url in enumerate(urls, 1)]
    path, sent_count, failed = folder / FILE_NAME, 0, []
    with FileLock(folder / f".{FILE_NAME}.lock"):
        memory = _recall(path)
        for place, (url, service) in enumerate(zip(urls, services, strict=True), 1):
            digest = hashlib.scrypt(url.encode(), salt=memory["salt"].encode(), n=2**14, r=8, p=1)
            told = memory["destinations"].setdefault(digest[:16].hex(), {})
            for key, severity, body in list(_news(alerts, told, was_checked)):
                kind, *subject = filter(None, json.loads(key))
                title = f"Goldline {severity or 'cleared'}: {kind}"
                title += f" ({', '.join(subject)})" if subject else ""
                if not service.notify(
                    body, title, notify_type=NOTIFY_TYPES[severity], body_format="text"
                ):
                    failed.append(str(place))
                    continue
                if severity:
                    told[key] = severity
                else:
                    del told[key]
                write(path, json.dumps(memory, indent=1))
                sent_count += 1
    if failed:
        raise GoldlineError(
            f"Delivery failed for --notify number {', '.join(dict.fromkeys(failed))}. Sent: "
            f"{sent_count:,}. Left for the next `goldline alerts --notify`: {len(failed):,}."
        )
    return sent_count


def _news(
    alerts: list[Alert], told: dict[str, str], was_checked: Checked
) -> Iterator[tuple[str, str | None, str]]:
    """The key, severity and text of each notification. One that clears has no severity."""
    standing = {json.dumps([alert[name] for name in IDENTITY]): alert for alert in alerts}
    for key, alert in standing.items():
        if key not in told or alert["severity"] == "critical" != told[key]:
            yield key, alert["severity"], alert["message"]
    for key in sorted(told.keys() - standing.keys()):
        kind, customer_id, doc_class, *_ = json.loads(key)
        if was_checked(kind):
            subject = f"{doc_class} for {customer_id}: " if customer_id else ""
            yield key, None, f"{subject}{kind} has cleared."


def _service(url: str, place: int) -> Any:
    try:
        import apprise
    except ImportError:
        raise InputError("--notify needs Apprise: pip install '.[notify]'") from None
    apprise.logger.disabled = True  # its messages can quote the URL
    service = apprise.Apprise()
    if not service.add(url):
        raise InputError(f"--notify number {place} is not a URL that Apprise can deliver to.")
    return service


def _recall(path: Path) -> Any:
    if not path.exists():
        return {"salt": secrets.token_hex(16), "destinations": {}}
    try:
        return json.loads(path.read_bytes())
    except ValueError:
        raise InputError(f"{path} is damaged. Delete it, and every alert is sent anew.") from None
