"""Parses, cut short enough to stand under a word."""

import re
from functools import lru_cache

from scholiast.records.lookup import GlossedForm

_ABBREVIATIONS = {
    "nominative": "nom.",
    "genitive": "gen.",
    "dative": "dat.",
    "accusative": "acc.",
    "ablative": "abl.",
    "vocative": "voc.",
    "locative": "loc.",
    "instrumental": "instr.",
    "singular": "sg.",
    "plural": "pl.",
    "dual": "du.",
    "masculine": "m.",
    "feminine": "f.",
    "neuter": "n.",
    "present": "pres.",
    "imperfect": "impf.",
    "future": "fut.",
    "perfect": "pf.",
    "pluperfect": "plpf.",
    "aorist": "aor.",
    "active": "act.",
    "passive": "pass.",
    "middle": "mid.",
    "causative": "caus.",
    "indicative": "ind.",
    "subjunctive": "subj.",
    "optative": "opt.",
    "imperative": "impv.",
    "infinitive": "inf.",
    "participle": "ptcp.",
    "comparative": "comp.",
    "superlative": "superl.",
    "absolutive": "absol.",
    "adverb": "adv.",
    "adjective": "adj.",
    "preposition": "prep.",
    "conjunction": "conj.",
    "pronoun": "pron.",
    "interjection": "interj.",
    "numeral": "num.",
    "1st": "1",
    "2nd": "2",
    "3rd": "3",
    "person": "",
}
_ENCLITIC = re.compile(r"enclitic (-\w+)")


def merged_parses(descriptions: list[str]) -> list[list[list[str]]]:
    """Parses that differ in one word become one, with a choice of words at that place."""
    parses = [[[word] for word in description.split()] for description in descriptions]
    # Genders are merged before numbers, and numbers before cases, as a grammar would.
    for from_end in range(1, max(map(len, parses), default=0) + 1):
        kept: dict[object, list[list[str]]] = {}
        for parse in parses:
            place = len(parse) - from_end
            rest = [sorted(words) for n, words in enumerate(parse) if n != place]
            key = (len(parse), str(rest)) if len(parse) > 1 else str(parse)
            if key in kept and place >= 0:
                kept[key][place] += [word for word in parse[place] if word not in kept[key][place]]
            else:
                kept.setdefault(key, parse)
        parses = list(kept.values())
    return parses


def spoken_parses(descriptions: list[str]) -> list[str]:
    """`dative or ablative plural masculine`."""

    def choice(words: list[str]) -> str:
        bare = [word.rstrip(",") for word in words[:-1]]
        return f"{', '.join(bare)} or {words[-1]}" if bare else words[0]

    return [" ".join(map(choice, parse)) for parse in merged_parses(descriptions)]


@lru_cache(maxsize=4096)
def _abbreviated(descriptions: tuple[str, ...]) -> str:
    first, *others = merged_parses(list(descriptions))
    choices = ("/".join(_ABBREVIATIONS.get(word.rstrip(","), word) for word in words) for words in first)
    return " ".join(filter(None, choices)) + (" …" if others else "")


def short_parse(form: GlossedForm) -> str:
    """`dat./abl. pl. m.`, with an ellipsis where there are other parses."""
    return _abbreviated(tuple(form.parses)) if form.parses else ""


def short_lemma(form: GlossedForm) -> str:
    """The lemma, with a question mark on a guess, and any enclitic."""
    enclitics = "".join(f" + {found[1]}" for step in form.operations if (found := _ENCLITIC.search(step)))
    return f"{form.lemma or ''}{'?' if form.is_guess or not form.lemma else ''}{enclitics}"


def shortest_meaning(form: GlossedForm, width: int) -> str:
    """As many of the meaning's words and phrases as fit."""
    meaning = form.meaning or ""
    if len(meaning) <= width:
        return meaning
    cut = max(meaning.rfind(mark, 0, width + 1) for mark in ",;")
    return meaning[:cut] if cut > 0 else meaning[: width - 1].rsplit(" ", 1)[0] + "…"


def rows_under(form: GlossedForm, width: int) -> tuple[str, str, str]:
    """The lemma, parse and meaning that stand under a word; nothing under one that the reader knows."""
    words = [word for word in (form, *form.joined) if not word.is_known]
    return (
        " + ".join(map(short_lemma, words)),
        " + ".join(filter(None, map(short_parse, words))),
        " + ".join(filter(None, (shortest_meaning(word, width) for word in words))),
    )
