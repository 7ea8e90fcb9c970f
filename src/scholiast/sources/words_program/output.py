"""Reads the program's three kinds of line: analyses, then dictionary forms, then senses."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec

from scholiast.text.latin import headword_spelling

_ANALYSIS = re.compile(r"([A-Za-z.]+) +(N|PRON|PACK|ADJ|NUM|ADV|V|VPAR|SUPINE|PREP|CONJ|INTERJ)(?: +(.*))?")
_FLAGS = re.compile(r"\[[A-Z]{3}([A-Z])[A-Z]\]")
_AFFIX = re.compile(r"(\S+) +(TACKON|PREFIX|SUFFIX)")
_NOISE = re.compile(r"MORE - hit RETURN|^\*$|^Blank exits|=======")
# The program announces a respelling or a division, and gives its reason on the next line.
_TRICK = re.compile(r"(Syncope|Slur|Word mod|Two words|Bad Roman)\b")


class Word(msgspec.Struct, rename="camel"):
    """One dictionary word that the form may belong to."""

    analyses: list[list[str]]
    """Each the form with a dot before its ending, the part of speech, and then its codes."""
    notes: list[str]
    dictionary_form: str = ""
    frequency: str = ""
    senses: list[str] = []

    @property
    def pos(self) -> str:
        return str(codes()["parts"][self.analyses[0][1]])

    @property
    def lemma(self) -> str | None:
        form, _, *numbers = self.analyses[0]
        if self.pos != "PRON":
            return headword_spelling(re.split("[ ,.]", self.dictionary_form)[0]) or None
        # With -que, -dam and the like, the class no longer tells the word.
        paradigm = " ".join([*numbers[:2], form])
        names = (name for start, name in codes()["pronouns"].items() if paradigm.startswith(start))
        return None if any(note.startswith("PACKON") for note in self.notes) else next(names, None)


@cache
def codes() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("codes.toml").read_text(encoding="utf-8"))


def features(analysis: list[str]) -> dict[str, str]:
    _, part, *rest = analysis
    if part == "PREP":
        return {}
    tags = rest[2:] if rest[:1] and rest[0].isdigit() else rest
    pairs = (pair.partition("=") for tag in tags for pair in codes()["features"].get(tag, "").split())
    found = {name: value for name, _, value in pairs}
    if part == "VPAR" and (found.get("Tense"), found.get("Voice")) == ("Fut", "Pass"):
        return {name: found[name] for name in ("Case", "Number", "Gender") if name in found} | {"VerbForm": "Gdv"}
    return found | {"VerbForm": "Sup"} if part == "SUPINE" else found


def parse(output: str) -> list[Word]:
    words: list[Word] = []
    notes: list[str] = []
    analyses: list[list[str]] = []
    pending: list[Word] = []
    explains = False
    for line in (line.removeprefix("=>").strip() for line in output.splitlines()):
        if not line or _NOISE.search(line):
            continue
        if explains:
            explains = False
            notes = ["PACKON"] if line.startswith("PACKON") else notes
        elif affix := _AFFIX.fullmatch(line):
            notes, explains = [f"{affix[2]} {affix[1]}"], True
        elif trick := _TRICK.match(line):
            notes, explains = [trick[1]], True
        elif flags := _FLAGS.search(line):
            if analyses:
                pending = [] if pending and pending[-1].senses else pending
                pending.append(Word(analyses, notes, line[: flags.start()].strip(), flags[1], []))
                words.append(pending[-1])
        elif analysis := _ANALYSIS.fullmatch(line):
            # After a dictionary line, an analysis begins the next word.
            if analyses and words and words[-1].analyses is analyses:
                analyses = []
            analyses.append([analysis[1], analysis[2], *(analysis[3] or "").split()])
        elif analyses:
            if not words or words[-1].analyses is not analyses:
                pending = [Word(analyses, notes, senses=[])]
                words += pending
            for word in pending:
                word.senses.append(line)
    return words
