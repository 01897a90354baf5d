"""`python -m installer.conda PREFIX SCRATCH SPEC...`: makes an environment of conda-forge's packages.

It needs no conda, and caches nothing outside SCRATCH. PLUMBLINE_CONDA_CHANNEL may name a mirror. Each
line that it prints says how far it is, and if it fails the last one says why. It runs on Python 3.10 too.
"""

import asyncio
import os
import shutil
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import rattler
from rattler.install import InstallerReporter

from .watchdog import Reading, Watchdog

MB = 1_000_000


class Tally(InstallerReporter):  # type: ignore[misc]
    """Counts what rattler reports."""

    def __init__(self) -> None:
        self.packages = 0
        self.total_bytes = 0
        self.linked = 0
        self.bytes_by_download: dict[int, int] = {}

    def on_populate_cache_start(self, operation: int, package_name: str) -> int:
        return operation

    def on_download_start(self, cache_entry: int) -> int:
        return cache_entry

    def on_download_progress(self, download_idx: int, progress: int, total: int | None) -> None:
        self.bytes_by_download[download_idx] = progress

    def on_link_complete(self, index: int) -> None:
        self.linked += 1

    def downloaded(self) -> int:
        return sum(self.bytes_by_download.copy().values())

    def describe(self) -> str:
        if not self.packages:
            return "reading the channel's index"
        fetched = f"{self.downloaded() // MB} of {self.total_bytes // MB} MB fetched"
        return f"{fetched}, {self.linked} of {self.packages} packages in place"


async def install(prefix: Path, scratch: Path, specs: list[str], tally: Tally) -> None:
    channel = os.environ.get("PLUMBLINE_CONDA_CHANNEL") or "conda-forge"
    records = await rattler.solve(
        [channel],
        specs,
        gateway=rattler.Gateway(cache_dir=scratch / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    tally.total_bytes = sum(record.size or 0 for record in records)
    tally.packages = len(records)
    await rattler.install(records, prefix, cache_dir=scratch / "packages", reporter=tally)
    # Nothing is ever compiled against this environment.
    shutil.rmtree(prefix / "include", ignore_errors=True)


def watch(index: Path, tally: Tally) -> None:
    """Prints the progress, and ends the process if the channel has stopped answering."""

    def read() -> Reading:
        others_cpu = time.process_time() - time.thread_time()
        return Reading(time.monotonic(), others_cpu, bytes_under(index) + tally.downloaded())

    watchdog = Watchdog(read())
    last_said = ""
    while not watchdog.has_hung(read()):
        if (progress := tally.describe()) != last_said:
            print(progress, flush=True)
            last_said = progress
        time.sleep(1)
    leave(1, f"the channel has sent nothing for {watchdog.patience} s")


def bytes_under(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            # A file that is being downloaded may be renamed at any moment.
            with suppress(OSError):
                total += Path(parent, name).stat().st_size
    return total


def leave(status: int, last_line: str) -> NoReturn:
    """Ends at once. An orderly exit would wait for rattler's threads, which may be the ones that hang."""
    print(last_line, flush=True)
    os._exit(status)


def main() -> None:
    prefix = Path(sys.argv[1])
    scratch = Path(sys.argv[2])
    tally = Tally()
    threading.Thread(target=watch, args=(scratch / "index", tally), daemon=True).start()
    try:
        asyncio.run(install(prefix, scratch, sys.argv[3:], tally))
    except Exception as error:
        leave(1, " ".join(str(error).split()))
    leave(0, tally.describe())


if __name__ == "__main__":
    main()
