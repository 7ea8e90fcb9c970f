"""A history in reading order. A line of descent stays at one depth; only a fork indents."""

from collections.abc import Iterator
from typing import NamedTuple

from scholiast.records.trace import History, Link, Stage


class Row(NamedTuple):
    link: Link
    stage: Stage
    rails: tuple[bool, ...]
    """For each fork that the row is inside, whether another of its branches is still to come."""
    opens_branch: bool
    is_repeat: bool
    """The stage is a shared ancestor that an earlier row has shown, with all that lies behind it."""
    goes_on: bool


def outline(history: History) -> list[Row]:
    shown: set[str] = set()

    def behind(stage_id: str, rails: tuple[bool, ...]) -> Iterator[Row]:
        links = history.links_from(stage_id)
        forks = len(links) > 1
        for link in links:
            inner = (*rails, link is not links[-1]) if forks else rails
            is_repeat = link.older in shown
            shown.add(link.older)
            goes_on = not is_repeat and bool(history.links_from(link.older))
            yield Row(link, history.stage(link.older), inner, forks, is_repeat, goes_on)
            if goes_on:
                yield from behind(link.older, inner)

    return list(behind(history.root, ()))
