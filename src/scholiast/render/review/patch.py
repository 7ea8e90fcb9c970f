"""Fixes as a unified diff. The fixes say where the changes are, so nothing is searched for."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import PurePath

from scholiast.records.review import Fix
from scholiast.render.review.logs import inert, inert_line
from scholiast.reviewing.fixes import apply_fixes

CONTEXT_LINES = 3

_LINE = re.compile(r"[^\n]*\n|[^\n]+")


@dataclass
class _Change:
    """The lines from `first` up to `last`, and the fixes in them."""

    first: int
    last: int
    fixes: list[Fix]


def patch_lines(path: str, text: str, fixes: Sequence[Fix]) -> Iterator[str]:
    """The lines of a patch, each with the line end that it has in the text. `fixes` are in order and apart."""
    if not fixes:
        return
    name = inert(PurePath(path).as_posix())
    yield from (f"--- {name}\n", f"+++ {name}\n")
    lines = _LINE.findall(text)
    starts = [0, *accumulate(map(len, lines))]
    growth = 0
    for hunk in _hunks(_changes(starts, fixes)):
        first = done = max(hunk[0].first - CONTEXT_LINES, 0)
        last = min(hunk[-1].last + CONTEXT_LINES, len(lines))
        body: list[tuple[str, str]] = []
        for change in hunk:
            old = lines[change.first : change.last]
            new = _LINE.findall(apply_fixes("".join(old), change.fixes, offset=starts[change.first]))
            for sign, group in ((" ", lines[done : change.first]), ("-", old), ("+", new)):
                body += [(sign, line) for line in group]
            done = change.last
        body += [(" ", line) for line in lines[done:last]]
        length = sum(sign != "-" for sign, _ in body)
        yield f"@@ -{first + 1},{last - first} +{first + 1 + growth},{length} @@\n"
        growth += length - (last - first)
        for sign, line in body:
            yield _shown(sign + line)


def _changes(starts: list[int], fixes: Sequence[Fix]) -> list[_Change]:
    changes: list[_Change] = []
    count = len(starts) - 1
    for fix in fixes:
        first = min(bisect_right(starts, fix.start_offset), count) - 1
        last = min(bisect_right(starts, fix.end_offset), count)
        if changes and first <= changes[-1].last:
            changes[-1].last = last
            changes[-1].fixes.append(fix)
        else:
            changes.append(_Change(first, last, [fix]))
    return changes


def _hunks(changes: list[_Change]) -> list[list[_Change]]:
    hunks: list[list[_Change]] = []
    for change in changes:
        if hunks and change.first - hunks[-1][-1].last <= 2 * CONTEXT_LINES:
            hunks[-1].append(change)
        else:
            hunks.append([change])
    return hunks


def _shown(line: str) -> str:
    if not line.endswith("\n"):
        return inert_line(line) + "\n\\ No newline at end of file\n"
    body = line.removesuffix("\n").removesuffix("\r")
    return inert_line(body) + line[len(body) :]
