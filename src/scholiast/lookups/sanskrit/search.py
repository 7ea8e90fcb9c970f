"""From a query to weighted hypotheses: every spelling, every way its end may have changed, and guesses last."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from scholiast.lookups.sanskrit import closed_words, compounds, popular
from scholiast.lookups.sanskrit.grammar import Hypothesis
from scholiast.lookups.sanskrit.lexicon import Lexicon
from scholiast.lookups.sanskrit.words import Words
from scholiast.text import sandhi, sanskrit
from scholiast.text.sanskrit import SCHEME_NAMES, index_key, to_iast

MAX_WORD_LETTERS = 80

# Below these weights, what has been found is too rare to end the search.
SETTLED_WEIGHT = 0.05
COMMON_WEIGHT = 2.0
LATER_SCHEME = 0.3
# Someone who types a capital is citing a name as English spells it; in lower case, plain letters are mostly meant.
POPULAR_NAME = 0.7
POPULAR_WORD = 0.05
POPULAR_FORM = 0.02
# An editor's anusvāra on a final long a stands for the n of the accusative plural (Whitney §209).
NASALISED_VOWEL = 0.05


class Found(NamedTuple):
    form: str
    operations: tuple[str, ...]
    hypothesis: Hypothesis


def scheme_operations(scheme: str) -> tuple[str, ...]:
    return () if scheme == "iast" else (f"read as {SCHEME_NAMES[scheme]}",)


def _best(found: list[Found]) -> float:
    return max((f.hypothesis.weight for f in found if not f.hypothesis.is_guess), default=0.0)


def _pausal(slp1: str) -> Iterator[tuple[str, float, tuple[str, ...]]]:
    key = index_key(slp1)
    for form, likelihood in sandhi.pausal_forms(key):
        undone = f"undid the final sandhi: {to_iast(sanskrit.unkeyed(re.sub('s$', 'H', form)))}"
        yield form, likelihood, () if form == key or key.endswith("H") else (undone,)
    if slp1.endswith(("AM", "IM", "UM")):
        yield key[:-1] + "n", NASALISED_VOWEL, ()


class Search:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.words = Words(lexicon)
        self.simple = lru_cache(20_000)(self.words.analyse)
        self.whole = lru_cache(20_000)(self._whole)

    def _whole(self, key: str) -> list[Hypothesis]:
        return [
            *compounds.simple_verbs(key, self.simple(key)),
            *compounds.with_preverbs(key, self.lexicon, self.simple),
        ]

    def _guessed(self, key: str) -> list[Hypothesis]:
        prefixed = compounds.with_preverbs(key, self.lexicon, self.words.guess_verb)
        return [*compounds.simple_verbs(key, self.words.guess_verb(key)), *prefixed]

    def _compounds(self, key: str) -> list[Hypothesis]:
        return compounds.compounds(key, self.lexicon, self.whole)

    @staticmethod
    def _each_ending(
        slp1: str, operations: tuple[str, ...], factor: float, analyse: compounds.Analyse, least: float = 0
    ) -> list[Found]:
        return [
            Found(slp1, operations + undone, hypothesis.scaled(factor * likelihood))
            for form, likelihood, undone in _pausal(slp1)
            if likelihood >= least
            for hypothesis in analyse(form)
        ]

    def _two_words(self, slp1: str, operations: tuple[str, ...]) -> list[Found]:
        """A pronoun or particle that is written together with its neighbour: tathaiva, ityāha, so'ham."""
        best: list[Found] = []
        best_weight = 0.0
        for pair in dict.fromkeys(p for key, likely, _ in _pausal(slp1) if likely == 1 for p in sandhi.splits(key)):
            if min(map(len, pair)) < 2 or not any(map(closed_words.analyse, pair)):
                continue
            words = [re.sub("s$", "H", sanskrit.unkeyed(word)) for word in pair]
            split = (*operations, "split sandhi: " + " + ".join(map(to_iast, words)))
            # Neither may be a bare stem, or any word that begins with sa or na would fall apart.
            halves = [
                [
                    Found(word, split, h)
                    for h in self.whole(key)
                    if h.kind == "indeclinable" or h.feature("Number") or h.feature("VerbForm")
                ]
                for word, key in zip(words, pair, strict=True)
            ]
            weight = _best(halves[0]) * _best(halves[1])
            if weight > best_weight and min(map(_best, halves)) >= COMMON_WEIGHT:
                best_weight = weight
                best = [
                    f._replace(
                        hypothesis=f.hypothesis.scaled(SETTLED_WEIGHT / (1 + at) / _best(half))._replace(is_guess=True)
                    )
                    for at, half in enumerate(halves)
                    for f in half
                    if f.hypothesis.weight >= _best(half) / 5
                ]
        return best

    def _popular(self, query: str, found: list[Found]) -> list[Found]:
        if not (query.isascii() and query.isalpha() and (query[1:].islower() or query.isupper())):
            return []
        exact = {index_key(f.form) for f in found}
        operations = ("read as a spelling without diacritics",)
        factor = 1.0 if not found else POPULAR_NAME if query[0].isupper() else POPULAR_WORD
        more = [
            Found(lemma, operations, h.scaled(factor))
            for lemma in popular.headwords(query, self.lexicon)
            if index_key(lemma) not in exact
            for h in self.simple(index_key(lemma))
            if index_key(h.lemma) == index_key(lemma)
            and h.kind != "verb"
            and (h.feature("Compound") or h.feature("Case") in (None, "Nom"))
        ]
        if _best(found + more) < COMMON_WEIGHT:
            for form in popular.inflected_forms(query, self.lexicon):
                if index_key(form) not in exact:
                    more += [
                        Found(form, operations, h.scaled(POPULAR_FORM if found else 0.5))
                        for h in self.simple(index_key(form))
                    ]
        return more

    def hypotheses(self, query: str) -> list[Found]:
        if len(query) > MAX_WORD_LETTERS:
            return []
        spellings = [(slp1, scheme_operations(scheme)) for slp1, scheme in sanskrit.readings(query)]
        found = [
            f
            for at, (slp1, operations) in enumerate(spellings)
            for f in self._each_ending(slp1, operations, LATER_SCHEME**at, self.whole)
        ]
        found += self._popular(query, found)
        if _best(found) < SETTLED_WEIGHT:
            for slp1, operations in spellings[:1]:
                is_whole = any(f.operations == operations for f in found)
                found += self._each_ending(slp1, operations, 1.0, self._guessed, least=0.2)
                if not is_whole:
                    found += self._each_ending(slp1, operations, 1.0, self._compounds, least=0.2)
                    found += self._two_words(slp1, operations)
        return found
