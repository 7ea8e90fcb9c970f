"""Each job for one input, and what its answer adds to the summary."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from scholiast.batching.inputs import Parcel
from scholiast.batching.origins import origin
from scholiast.records.base import Answer
from scholiast.records.batch import Job, Order
from scholiast.records.settings import Settings
from scholiast.text.decoding import decode

UNKNOWN = "(unknown)"


class Result(NamedTuple):
    """`fault` is an unknown word, or a document with errors or warnings."""

    answer: Answer
    fault: bool
    counts: Counter[str]


def _trace(parcel: Parcel, order: Order, settings: Settings) -> Result:
    from scholiast.api.tracing import trace

    answer = trace(parcel.name, lang=order.language or "en", settings=settings)
    source = origin(answer.histories[0]) if answer.histories else UNKNOWN
    return Result(answer, not answer.histories, Counter([source]))


def _lookup(parcel: Parcel, order: Order, settings: Settings) -> Result:
    from scholiast.api.lookups import lookup

    answer = lookup(parcel.name, lang=order.language, settings=settings)
    lemma = answer.candidates[0].lemma if answer.candidates else UNKNOWN
    return Result(answer, not answer.candidates, Counter([lemma]))


def _gloss(parcel: Parcel, order: Order, settings: Settings) -> Result:
    from scholiast.api.lookups import gloss

    answer = gloss(decode(parcel.content, parcel.name).text, lang=order.language, settings=settings)
    lemmas = Counter(answer.forms[token.form].lemma or UNKNOWN for token in answer.tokens)
    return Result(answer, bool(answer.unknown), lemmas)


def _review(parcel: Parcel, order: Order, settings: Settings) -> Result:
    from scholiast.api.reviewing import review_text

    answer = review_text(parcel.content, name=parcel.name, plugins=order.plugins, today=order.today, settings=settings)
    rules = Counter(comment.rule for comment in answer.comments)
    return Result(answer, any(comment.is_flag for comment in answer.comments), rules)


JOBS: dict[Job, Callable[[Parcel, Order, Settings], Result]] = {
    "trace": _trace,
    "lookup": _lookup,
    "gloss": _gloss,
    "review": _review,
}
