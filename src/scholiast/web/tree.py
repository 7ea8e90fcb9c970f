"""Where each stage of a history stands: on a grid for a wide screen, and in an indented column for a narrow one."""

from collections import defaultdict
from dataclasses import dataclass
from graphlib import TopologicalSorter
from typing import NamedTuple

from scholiast.records.trace import History, Link, Stage
from scholiast.render.trace.outline import outline


@dataclass
class Place:
    """Rows and columns count from 1, and `last` is the last column that the stage is centred over."""

    stage: Stage
    links: list[Link]
    indent: int = 0
    row: int = 1
    first: int = 1
    last: int = 1


class Tree(NamedTuple):
    places: list[Place]
    columns: int
    curves: list[tuple[str, str, str]]
    """The younger stage, the older, and the classes of the line between them."""


def lay_out(history: History) -> Tree:
    places = {history.root: Place(history.stage(history.root), [])}
    branches: dict[str, list[Place]] = defaultdict(list)
    for line in outline(history):
        if not line.is_repeat:
            places[line.stage.id] = Place(line.stage, [], len(line.rails))
            branches[line.link.younger].append(places[line.stage.id])
        places[line.stage.id].links.append(line.link)

    def spread(place: Place, first: int) -> int:
        """Give each line of descent a column of its own, and return the next free one."""
        following = first
        for older in branches[place.stage.id]:
            following = spread(older, following)
        place.first, place.last = first, max(first, following - 1)
        return place.last + 1

    columns = spread(places[history.root], 1) - 1
    younger_of = {key: [link.younger for link in place.links] for key, place in places.items()}
    youngest_first = list(TopologicalSorter(younger_of).static_order())
    for key in youngest_first:
        places[key].row = 1 + max((places[younger].row for younger in younger_of[key]), default=0)
    for key in youngest_first:
        if all(len(history.links_from(younger)) == 1 for younger in younger_of[key]):
            _centre(places[key], [places[younger] for younger in younger_of[key]], list(places.values()))
    curves = [(link.younger, link.older, link.confidence + " uncertain" * link.uncertain) for link in history.links]
    return Tree(list(places.values()), columns, curves)


def _centre(place: Place, younger: list[Place], places: list[Place]) -> None:
    """Set a stage under all the lines that meet in it, if its row has room."""
    first, last = min(p.first for p in (place, *younger)), max(p.last for p in (place, *younger))
    neighbours = (other for other in places if other.row == place.row and other is not place)
    if not any(other.first <= last and first <= other.last for other in neighbours):
        place.first, place.last = first, last
