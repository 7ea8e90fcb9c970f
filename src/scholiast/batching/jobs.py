"""Each job for one input, and what its answer adds to the summary."""

from collections.abc import Callable
from typing import NamedTuple

from scholiast.batching.inputs import Parcel
from scholiast.records.base import Answer
from scholiast.records.batch import Job, Order
from scholiast.records.settings import Settings
from scholiast.records.trace import History
from scholiast.text.decoding import decode

UNKNOWN = "(unknown)"
NATIVE = "English (native or coined)"
#: English's own line: a word that never leaves it was not borrowed.
OWN_LINE = ("en", "enm", "ang", "gmw-pro", "gem-pro", "ine-pro")


class Result(NamedTuple):
    answer: Answer
    fault: bool
    counts: list[tuple[str, int]]


def _trace(parcel: Parcel, order: Order, settings: Settings) -> Result:
    from scholiast.api.tracing import trace

    answer = trace(parcel.name, lang=order.language or "en", settings=settings)
    return Result(answer, not answer.histories, [(origin(answer.histories[0]) if answer.histories else UNKNOWN, 1)])


def origin(history: History) -> str:
    """The language from which a word entered its own, following the main line: sure links first, and stems, not affixes."""
    from scholiast.text.languages import descends_directly

    root = stage = history.stage(history.root)
    while links := history.links_from(stage.id):
        link = min(links, key=lambda k: (k.uncertain, "-" in history.stage(k.older).form.strip("*")[:: len(history.stage(k.older).form) or 1]))
        stage = history.stage(link.older)
    return root.language
