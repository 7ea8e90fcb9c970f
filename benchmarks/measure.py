"""Measuring whole processes, and the environment that holds the peers."""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

SCHOLIAST = [sys.executable, "-m", "scholiast"]

# A process inherits its parent's peak memory, so the command is started by a small one of its own.
_LAUNCHER = """
import os, subprocess, sys, time
started = time.perf_counter()
process = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
_, status, usage = os.wait4(process.pid, 0)
print(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, usage.ru_maxrss)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def measure(command: Sequence[str | Path], env: Mapping[str, str] | None = None, repeat: int = 1) -> Cost:
    """The median CPU seconds, wall seconds and peak memory of a command, its children included."""
    costs = []
    for _ in range(repeat):
        launch = [sys.executable, "-S", "-c", _LAUNCHER, *command]
        done = subprocess.run(launch, env={**os.environ, **(env or {})}, capture_output=True, errors="replace")
        # Status 1 is an unknown word or a flagged draft, which is an answer like any other.
        if done.returncode not in (0, 1) or "Traceback" in done.stderr:
            raise SystemExit(f"{command[:5]} ended with status {done.returncode}: {done.stderr[-500:]}")
        cpu, wall, peak = map(float, done.stdout.split())
        costs.append(Cost(cpu, wall, peak / (2**20 if sys.platform == "darwin" else 2**10)))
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
