"""Saved answers, read back into their records."""

from typing import Any

import msgspec

from scholiast.records.base import SCHEMA_VERSION, Answer
from scholiast.records.chain import ChainAnswer
from scholiast.records.errors import InputError
from scholiast.records.lookup import GlossAnswer, LookupAnswer
from scholiast.records.review import Review
from scholiast.records.trace import TraceAnswer

#: A key that only one job's answer has.
KINDS: dict[str, type[Answer]] = {
    "histories": TraceAnswer,
    "candidates": LookupAnswer,
    "vocabulary": GlossAnswer,
    "comments": Review,
    "links": ChainAnswer,
}


def read_reports(text: str, name: str) -> list[Answer]:
    """The answers of a JSON or JSON Lines report, or of a review that the web app saved."""
    try:
        try:
            saved = msgspec.json.decode(text)
        except msgspec.DecodeError:
            saved = msgspec.json.Decoder().decode_lines(text)
        answers = [_answer(item, name) for item in (saved if isinstance(saved, list) else [saved])]
    except (msgspec.MsgspecError, RecursionError) as error:
        raise InputError(f"{name} is not a report saved with --format json or jsonl: {error}.") from None
    if not answers:
        raise InputError(f"{name} holds no answer.")
    return answers


def _answer(saved: Any, name: str) -> Answer:
    if isinstance(saved, dict):
        saved = saved["review"] if isinstance(saved.get("review"), dict) else saved
        if isinstance(version := saved.get("schemaVersion"), int) and version > SCHEMA_VERSION:
            raise InputError(f"{name} was saved by a newer scholiast. Upgrade to verify it.")
        for key, kind in KINDS.items():
            if key in saved:
                return msgspec.convert(saved, kind)
    raise InputError(f"{name} holds no answer of trace, chain, lookup, gloss or review.")
