"""Measuring whole processes, and the environment that holds the peers."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

SCHOLIAST = [sys.executable, "-m", "scholiast"]


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def measure(command: Sequence[str | Path], env: Mapping[str, str] | None = None, repeat: int = 1) -> Cost:
    """The median CPU seconds, wall seconds and peak memory of a command, its children included."""
    costs = []
    for _ in range(repeat):
        started = time.perf_counter()
        with tempfile.TemporaryFile() as errors:
            process = subprocess.Popen(
                command, env={**os.environ, **(env or {})}, stdout=subprocess.DEVNULL, stderr=errors
            )
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            errors.seek(0)
            message = errors.read().decode(errors="replace")
        # Status 1 is an unknown word or a flagged draft, which is an answer like any other.
        if process.returncode not in (0, 1) or "Traceback" in message:
            raise SystemExit(f"{command[:5]} ended with status {process.returncode}: {message[-500:]}")
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        costs.append(Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, megabytes))
    return Cost(*(statistics.median(column) for column in zip(*costs, strict=True)))


@contextmanager
def fresh_home() -> Iterator[dict[str, str]]:
    """The environment of a newcomer."""
    with tempfile.TemporaryDirectory(prefix="scholiast-benchmark-") as folder:
        yield {"SCHOLIAST_HOME": folder}


def peer_python(*requirements: str) -> Path:
    """The interpreter of an environment, kept between runs, that has the requirements."""
    folder = Path(tempfile.gettempdir(), "scholiast-peers")
    python = folder / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run(
        [python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *requirements], check=True
    )
    return python


def report(name: str, value: float, unit: str, *, at_least: float | None = None, at_most: float | None = None) -> None:
    """Print one figure, beside its bar if it has one."""
    short = (at_least is not None and value < at_least) or (at_most is not None and value > at_most)
    bar = f"bar >= {at_least:g}" if at_least is not None else f"bar <= {at_most:g}" if at_most is not None else ""
    print(f"{'SHORT' if short else 'ok' if bar else '':5} {name:58} {value:12,.2f} {unit:9} {bar}".rstrip(), flush=True)
