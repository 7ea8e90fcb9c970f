"""One dictionary entry's account of a word, as `chain` reads it."""

from typing import Literal

from scholiast.records.base import Answer, Record
from scholiast.records.trace import Cognate, Relation

StyleName = Literal["etymonline", "wiktionary", "webster"]


class ChainLink(Record, frozen=True, kw_only=True):
    """An ancestor that the entry names. `raw_snippet` is the slice of the entry that names it."""

    language: str
    language_code: str
    form: str
    variants: tuple[str, ...] = ()
    romanization: str | None = None
    meaning: str | None = None
    is_reconstructed: bool = False
    uncertain: bool = False
    relation: Relation = "derived"
    ancestor_of: int | None = None
    """The position in `links` of the next younger word; absent where that is the headword."""
    raw_snippet: str


class Chain(Record, frozen=True, kw_only=True):
    date_attested: str | None = None
    links: tuple[ChainLink, ...] = ()
    cognates: tuple[Cognate, ...] = ()
    see: tuple[str, ...] = ()


class ChainAnswer(Answer, frozen=True, kw_only=True):
    source: StyleName
    word: str
    date_attested: str | None = None
    links: tuple[ChainLink, ...] = ()
    """Ancestors only, youngest first."""
    cognates: tuple[Cognate, ...] = ()
    see: tuple[str, ...] = ()
    """Headwords under which the dictionary continues the history."""
