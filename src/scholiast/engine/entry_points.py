"""Plugins, sources and data sets, ours and other people's, found the same way.

`importlib.metadata` takes longer to import and search than a whole lookup, so the files are read directly.
"""

import os
import sys
from functools import cache, reduce
from importlib import import_module
from typing import Any


@cache
def _declared(paths: tuple[str, ...]) -> dict[str, dict[str, str]]:
    groups: dict[str, dict[str, str]] = {}
    for folder in paths:
        try:
            names = sorted(name for name in os.listdir(folder or ".") if name.endswith((".dist-info", ".egg-info")))
        except OSError:
            continue
        # Ours come first, so that no other package can take over a built-in name.
        for name in sorted(names, key=lambda name: not name.startswith("scholiast-")):
            try:
                with open(os.path.join(folder, name, "entry_points.txt"), encoding="utf-8") as file:
                    text = file.read()
            except (OSError, UnicodeError):
                continue
            if "[scholiast." in text:
                _read(text, groups)
    return groups


def _read(text: str, groups: dict[str, dict[str, str]]) -> None:
    group: dict[str, str] = {}
    for line in map(str.strip, text.splitlines()):
        if line.startswith("["):
            group = groups.setdefault(line.strip("[]"), {})
        elif "=" in line and not line.startswith("#"):
            name, _, target = line.partition("=")
            group.setdefault(name.strip(), target.partition("[")[0].strip())


def names(group: str) -> list[str]:
    return list(_declared(tuple(sys.path)).get(group, {}))


def load(group: str, name: str) -> Any:
    """Import the object that an entry point names. Other people's code may raise anything."""
    module, _, attributes = _declared(tuple(sys.path))[group][name].partition(":")
    return reduce(getattr, filter(None, attributes.split(".")), import_module(module))
