"""Where a database is. Its password is for the driver alone."""

import re
from dataclasses import dataclass, field
from urllib.parse import unquote

from goldline.errors import InputError

# Strict, since the driver would take part of an unescaped password for the host, and print it.
URL = re.compile(
    r"postgres(?:ql)?://(?:[^:@/?]*(?::(?P<password>[^@/]*))?@)?"
    r"(?P<place>(?:(?:\[[^]@/]*\]|[^:@/?,]*)(?::\d+)?,?)(?:,(?:\[[^]@/]*\]|[^:@/?,]+)(?::\d+)?)*"
    r"(?:/[^@?]*)?)(?:\?(?P<options>\w+=[^&@=]*(?:&\w+=[^&@=]*)*))?"
)


@dataclass(frozen=True)
class Address:
    url: str = field(repr=False)
    schema: str

    def __post_init__(self) -> None:
        if not self.schema:
            raise InputError("The name of the database schema is empty.")
        _ = self._parts

    @property
    def _parts(self) -> re.Match[str]:
        parts = URL.fullmatch(self.url)
        if not parts or re.search("%(?![0-9a-fA-F]{2})|%00", self.url):
            raise InputError(
                "Write the database as postgresql://USER@HOST:PORT/NAME. Put the password in "
                "PGPASSWORD or ~/.pgpass, or percent-encode it in the URL."
            )
        return parts

    def __str__(self) -> str:
        return f"postgresql://{self._parts['place']} (schema {self.schema})"

    def without_password(self, text: str) -> str:
        options = re.findall("password=([^&]+)", self._parts["options"] or "")
        for secret in filter(None, [self._parts["password"], *options]):
            text = text.replace(secret, "***").replace(unquote(secret), "***")
        return text
