"""Fixes as a unified diff."""

import re
from collections.abc import Iterator
from difflib import unified_diff
from pathlib import PurePath

from scholiast.text.display import printable

_LINE = re.compile(r"[^\n]*\n|[^\n]+")


def patch_lines(path: str, before: str, after: str) -> Iterator[str]:
    """The lines of a patch, each with the line end that it has in the text."""
    name = printable(PurePath(path).as_posix())
    for line in unified_diff(_LINE.findall(before), _LINE.findall(after), name, name):
        body = line.removesuffix("\n").removesuffix("\r")
        # A patch is read on terminals and in build logs, which would obey escapes and commands in the text.
        shown = printable(body).replace("##[", "#\ufffd[")
        yield re.sub(r"\A(\s*):(?=:)", "\\1\ufffd", shown) + (line[len(body) :] or "\n")
        if not line.endswith("\n"):
            yield "\\ No newline at end of file\n"
