"""A temporary folder that does not outlast a killed process for long."""

import shutil
import tempfile
import uuid
import weakref
from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock

PREFIX = "goldline-scratch-"


class Scratch:
    """Its owner holds a lock beside it. A new one removes those whose lock nobody holds."""

    def __init__(self, parent: Path | None = None) -> None:
        parent = (parent or Path(tempfile.gettempdir())).resolve()
        for found in parent.glob(f"{PREFIX}*.lock"):
            abandoned = found.with_suffix("")
            # Without its folder, a lock may be one that its owner is about to take.
            with suppress(OSError):  # it is in use, or another user's
                if abandoned.is_dir():
                    _remove(abandoned, _locked(abandoned))
        folder = parent / f"{PREFIX}{uuid.uuid4().hex}"
        self.name = str(folder)
        self.cleanup = weakref.finalize(self, _remove, folder, _locked(folder))
        folder.mkdir(mode=0o700)

    def __enter__(self) -> str:
        return self.name

    def __exit__(self, *_: object) -> None:
        self.cleanup()


def _locked(folder: Path) -> BaseFileLock:
    lock = FileLock(folder.with_suffix(".lock"), timeout=0, thread_local=False)
    lock.acquire()
    return lock


def _remove(folder: Path, lock: BaseFileLock) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    lock.release()
    Path(lock.lock_file).unlink(missing_ok=True)
