"""A comment's tool chain in plain words. It knows no plugin: a result is summed up by its simplest fields."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from scholiast.records.review import Comment, ToolResult

SHOWN_FACTS = 5
SHOWN_LENGTH = 110
#: Fields that place a finding in its text, which the highlight already does.
POSITIONS = re.compile("start|end|offset|span", re.IGNORECASE)


class Moment(NamedTuple):
    link: ToolResult
    facts: list[tuple[str, str]]


def timeline(comment: Comment) -> list[Moment]:
    return [Moment(link, list(islice(_facts(link.result), SHOWN_FACTS))) for link in comment.tool_chain]


def _facts(result: Any) -> Iterator[tuple[str, str]]:
    if not isinstance(result, dict):
        if shown := _shown(result):
            yield "result", shown
        return
    for key, value in result.items():
        is_position = POSITIONS.search(key) and not isinstance(value, str)
        if not is_position and (shown := _shown(value)):
            yield re.sub("(?<=[a-z])(?=[A-Z])|_", " ", key).lower(), shown


def _shown(value: Any) -> str | None:
    match value:
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.6g}"
        case str() | int():
            text = str(value)
        case list() if all(isinstance(item, str | int | float) for item in value):
            text = ", ".join(map(str, value))
        case list():
            text = f"{len(value)} found"
        case _:
            return None
    return text if len(text) <= SHOWN_LENGTH else f"{text[:SHOWN_LENGTH]}…"
