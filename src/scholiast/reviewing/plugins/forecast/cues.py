"""The patterns of `cues.toml`, each compiled on first use."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("cues.toml").read_text(encoding="utf-8"))


@cache
def gate() -> frozenset[str]:
    return frozenset(_table()["gate"])


@cache
def cue(name: str) -> re.Pattern[str]:
    """A pattern for any cue of one kind, in a text whose white space is all plain spaces."""
    return re.compile(rf"\b(?:{'|'.join(_table()['cues'][name])})\b", re.IGNORECASE)
