"""Words that no dictionary has: misspellings, or else names, jargon and foreign words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from scholiast.records.base import Record
from scholiast.records.review_settings import Level
from scholiast.reviewing.plugin import Clue, Context, Draft, Edit, Evidence, Finding, Paragraph, tool
from scholiast.sources import typos, word_pairs
from scholiast.sources.word_list import CREDITS, UNLISTED, entry

from .convention import Convention
from .corrections import DESK_DICTIONARY, Correction, contraction, corrections, plausibility
from .tables import listed
from .words import Word, key, styled_like, words

LONGEST_WORD = 30
"""A longer run of letters is no slip of the pen."""
_JARGON_USES = 3  # A writer seldom makes the same unheard-of slip so often.
_MOST_NOTED = 12
_LIKELY = 0.3
_CARELESS_SHARE = 0.02  # of a text's words that are plainly misspelt, beyond which the doubtful ones are too

Shape = Literal["lower", "opening", "name"]


class Unknown(Record, frozen=True):
    """A word outside a desk dictionary. An `opening` word has its capital from beginning a sentence."""

    start: int
    end: int
    text: str
    word: str
    shape: Shape
    before: str
    after: str
    is_set_apart: bool
    """In italics or quotation marks, or introduced as a term."""
    is_quoted: bool


class Listed(Record, frozen=True):
    """A known misspelling."""

    word: str
    corrections: tuple[str, ...]


class Query(Record, frozen=True):
    word: str
    before: str
    after: str
    listed: tuple[str, ...]


class Ranking(Record, frozen=True):
    """`margin` is the logarithm of the odds that the first correction was meant rather than the word itself."""

    word: str
    corrections: tuple[Correction, ...]
    margin: float
    is_listed: bool


@tool("spelling.findUnknownWords", version="1", stage="extraction", credit=CREDITS[1], cache=True)
def find_unknown(context: Context, paragraph: Paragraph) -> list[Unknown]:
    found = []
    all_words = words(paragraph)
    for index, word in enumerate(all_words):
        if entry(word.key).size <= DESK_DICTIONARY or not _is_checkable(word, paragraph.text):
            continue
        if _is_among_foreign_words(all_words, index):
            continue
        stem = word.key.removesuffix("'s")
        before = all_words[index - 1].key if index and word.gap.isspace() else ""
        after = next((each for each in all_words[index + 1 : index + 2] if each.gap.isspace()), None)
        begins_name = after is not None and after.text[0].isupper() and after.text != "I"
        shape: Shape = (
            "lower" if word.text[0].islower() else "opening" if word.opens_sentence and not begins_name else "name"
        )
        end = word.end - (len(word.key) - len(stem))
        is_set_apart = word.is_mentioned or before in listed("mentioning")
        text = paragraph.text[word.start : end]
        found.append(
            Unknown(
                word.start, end, text, stem, shape, before, after.key if after else "", is_set_apart, word.is_quoted
            )
        )
    return found


@tool("spelling.lookUpTypos", version="1", stage="verification", credit=typos.CREDIT)
def look_up_typos(context: Context, unknown: list[Unknown]) -> list[Listed]:
    known = typos.known_misspellings(each.word for each in unknown)
    return [Listed(word, tuple(meant)) for word, meant in sorted(known.items())]


@tool("spelling.rankCorrections", version="1", stage="verification", credit=word_pairs.CREDIT, cache=True)
def rank_corrections(context: Context, query: Query) -> Ranking:
    ranked = corrections(query.word, query.before, query.after, also=query.listed)
    margin = ranked[0].score - plausibility(query.word) if ranked else -9.0
    return Ranking(query.word, ranked, round(margin, 2), bool(query.listed))


def review(draft: Draft, detected: Clue[Convention] | None) -> Iterator[Finding]:
    accepted = {key(word) for word in draft.words}
    unknown = [
        clue for clue in draft.scan(find_unknown) if not accepted & {clue.value.word, clue.value.word.removesuffix("s")}
    ]
    if not unknown:
        return
    known = {clue.value.word: clue for clue in draft.compare(look_up_typos, unknown)}
    uses = Counter(clue.value.word for clue in unknown)
    queries = []
    for clue in unknown:
        each = clue.value
        meant = known[each.word].value.corrections if each.word in known else ()
        if each.shape != "name" and (shortened := contraction(each.word)):
            meant = (shortened,)
        if meant or each.shape == "lower" or (len(each.word) > 5 and entry(each.word).name_size == UNLISTED):
            # A word in constant use is ranked once, without its neighbours.
            around = (each.before, each.after) if uses[each.word] < _JARGON_USES else ("", "")
            queries.append(draft.join(clue, Query(each.word, *around, meant)))
    rankings = draft.follow(rank_corrections, queries)
    doubt = _benefit_of_doubt(draft.paragraphs, rankings)
    flagged = set()
    for ranking in rankings:
        each = ranking.earlier(Unknown)
        if level := _level(each, ranking.value, uses[each.word], doubt):
            flagged.add(each.word)
            grounds = [clue for clue in (detected, known.get(each.word)) if clue]
            yield _misspelling(ranking, level, grounds, detected.value if detected else None)
    if doubtful := [clue for clue in unknown if clue.value.word not in flagged and _is_worth_noting(clue.value)]:
        yield _note(doubtful)


def _is_checkable(word: Word, text: str) -> bool:
    """Not an abbreviation, a product's name, a word in another alphabet or with accents, or a piece of a word."""
    stem = word.key.removesuffix("'s")
    known = entry(stem)
    if not 2 < len(stem) <= LONGEST_WORD or not word.text[1:].islower() or not stem.isascii():
        return False
    if known.size <= DESK_DICTIONARY or known.name_size <= (50 if word.text.islower() else 70):
        return False
    base, apostrophe, ending = stem.partition("'")
    if apostrophe and (len(base) == 1 or entry(base).size <= DESK_DICTIONARY or ending in ("d", "ed", "ing")):
        return False
    following = text[word.end : word.end + 2]
    if word.gap[-1:] in ("'", "’") and not word.is_quoted:
        return False
    if stem.endswith("in") and following[:1] in ("'", "’"):
        return False
    if following[:1] == "-" and (stem in listed("prefixes") or stem.endswith("o") or not following[1:].isalpha()):
        return False
    return not (word.gap.endswith(("-\n", "-")) and word.gap != "-") and text[word.end : word.end + 6] != " [sic]"


def _is_among_foreign_words(all_words: Sequence[Word], index: int) -> bool:
    """Two foreign words close by make a foreign phrase, and so does one beside an unknown word that is foreign too."""
    near = [each.key for each in all_words[max(0, index - 2) : index + 3]]
    beside = [each.key for each in all_words[max(0, index - 1) : index + 2] if each is not all_words[index]]
    if len({word for word in near if _is_foreign(word)}) > 1:
        return True
    if _is_foreign(all_words[index].key):
        return any(entry(word).size > 80 and entry(word).name_size > 50 for word in beside)
    return any(word in listed("latin") or not word.isascii() for word in beside)


def _is_foreign(word: str) -> bool:
    known = entry(word)
    return word in listed("latin") or (known.is_foreign and known.size > 35 and not contraction(word)) or not word.isascii()


def _benefit_of_doubt(paragraphs: Sequence[Paragraph], rankings: Sequence[Clue[Ranking]]) -> float:
    """More for writing about code, which is full of jargon; less for writing that is plainly full of slips."""
    if sum(any(mark.kind == "code" for mark in each.marks) for each in paragraphs) * 10 > len(paragraphs):
        return 1.0
    plain = {clue.value.word for clue in rankings if clue.value.margin > 1.5}
    length = sum(each.text.count(" ") + 1 for each in paragraphs)
    return -1.0 if len(plain) > _CARELESS_SHARE * length else 0.0


def _level(unknown: Unknown, ranking: Ranking, uses: int, doubt: float) -> Level | None:
    if not ranking.corrections or unknown.is_set_apart:
        return None
    known, best = entry(unknown.word), ranking.corrections[0]
    if ranking.is_listed:
        margin = ranking.margin - doubt
        if unknown.shape != "lower" and known.name_size < UNLISTED and len(unknown.word) < 6 and doubt >= 0:
            return "warning" if unknown.shape == "opening" and margin > 3 and known.name_size > 80 else None
        if unknown.shape == "name":
            return "warning" if len(unknown.word) > 5 and known.name_size > 80 and margin > 1 else None
        if known.size <= 80 or (len(unknown.word) < 5 and margin < 2):
            return "warning" if margin > 1 or ("'" in best.word and margin > -1) else None
        return "error"
    margin = ranking.margin - doubt - 0.5 * unknown.is_quoted - known.is_foreign
    if doubt >= 0:  # Where the spelling is careful, a word that is repeated or in some dictionary was meant.
        margin -= 0.6 * min(uses - 1, 5) + (1.2 if known.size <= 80 else 0)
    if unknown.shape != "lower":
        if best.cost > 1.3:
            return None
        margin -= 1.0 if unknown.shape == "opening" else 2.0 - min(doubt, 0)
    return "warning" if margin > _LIKELY else None


def _misspelling(clue: Clue[Ranking], level: Level, grounds: list[Clue[object]], found: Convention | None) -> Finding:
    unknown, ranking = clue.earlier(Unknown), clue.value
    best = ranking.corrections[0]
    close = [each.word for each in ranking.corrections if best.score - each.score < 1]
    offered = list(dict.fromkeys(styled_like(unknown.text, _in_convention(word, found)) for word in close))
    basis = "is a known misspelling" if ranking.is_listed else "is not in the dictionary"
    others = " or ".join(f"“{word}”" for word in offered[1:])
    sole = [each.value.corrections for each in grounds if isinstance(each.value, Listed)] == [(best.word.lower(),)]
    return Finding(
        clue=clue,
        also=grounds,
        start=unknown.start,
        end=unknown.end,
        rule="misspelling",
        level=level,
        header=f"{unknown.text} → {offered[0]}",
        description=f"“{unknown.text}” {basis}. The likeliest word is “{offered[0]}”"
        + (f", then {others}." if others else "."),
        importance=6 if level == "error" else 5,
        confidence=97 if level == "error" else round(min(90, max(55, 60 + 12 * ranking.margin))),
        details={"errorType": "spelling", "languageConvention": found and found.convention, "corrections": offered},
        fix=Edit(offered[0], sure=level == "error" and sole and len(offered) == 1 and not unknown.is_quoted),
        evidence=[
            Evidence(source="typos", family="typos", locator=unknown.word, step="")
            if ranking.is_listed
            else Evidence(source="SCOWL", family="scowl", locator=best.word, step="")
        ],
    )


def _in_convention(word: str, found: Convention | None) -> str:
    known = entry(word)
    if found and found.convention and known.convention not in ("", found.convention.lower(), found.ending):
        return known.other
    return word


def _is_worth_noting(unknown: Unknown) -> bool:
    known = entry(unknown.word)
    return unknown.shape == "lower" and not unknown.is_set_apart and known.size > 80 and known.name_size > 80


def _note(doubtful: Sequence[Clue[Unknown]]) -> Finding:
    spellings = list(dict.fromkeys(clue.value.word for clue in doubtful))
    more = f" and {len(spellings) - _MOST_NOTED} more" if len(spellings) > _MOST_NOTED else ""
    first = doubtful[0]
    return Finding(
        clue=first,
        start=first.value.start,
        end=first.value.end,
        rule="unknown-words",
        level="info",
        header="A word that may be right" if len(spellings) == 1 else f"{len(spellings)} words that may be right",
        description=f"Not in the dictionary: {', '.join(spellings[:_MOST_NOTED])}{more}. "
        "Add those that you mean to the project's word list.",
        importance=1,
        details={"errorType": "unknown", "words": spellings},
    )
