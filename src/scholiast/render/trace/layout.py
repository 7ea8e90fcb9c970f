"""Where each stage of a history stands on a grid: a row for each generation, and a column for each line's end."""

from typing import NamedTuple

from scholiast.records.trace import History, Link

#: The share of a column that a link takes when it only passes by on its way to a shared ancestor.
LANE = 0.3


class Layout(NamedTuple):
    rows: dict[str, int]
    centres: dict[str, float]
    """In columns from the left edge."""
    lanes: dict[Link, float]
    """Where each link can run downwards without crossing a stage."""
    width: float


def lay_out(history: History) -> Layout:
    rows = dict.fromkeys((stage.id for stage in history.stages), 0)
    for stage in history.stages:
        for link in history.links_from(stage.id):
            rows[link.older] = max(rows[link.older], rows[stage.id] + 1)
    centres: dict[str, float] = {}
    lanes: dict[Link, float] = {}

    def place(stage_id: str, left: float) -> float:
        """Place a stage over all that hangs from it, and return the right edge of that."""
        links, right = history.links_from(stage_id), left
        if all(link.older in centres for link in links):
            centres[stage_id] = left + 0.5
            lanes.update(dict.fromkeys(links, left + 0.5))
            return left + 1
        for link in links:
            if link.older in centres:
                lanes[link], right = right + LANE / 2, right + LANE
            else:
                right = place(link.older, right)
                lanes[link] = centres[link.older]
        centres[stage_id] = min(max((lanes[links[0]] + lanes[links[-1]]) / 2, left + 0.5), right - 0.5)
        return right

    width = place(history.root, 0)
    return Layout(rows, centres, lanes, width)
