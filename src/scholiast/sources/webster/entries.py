"""Webster's entries, out of dictd's plain text or GCIDE's tagged files."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import IO, NamedTuple

import msgspec

from scholiast.chains import webster_codes
from scholiast.chains.reader import read_entry
from scholiast.chains.testimony import testimony_of
from scholiast.records.trace import Testimony

FILES = ("CIDE.?", "gcide*.dict", "gcide*.dict.dz")
LONGEST_HEAD = 4000

_PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "adj": "adjective", "adv": "adverb"}
_PARTS_OF_SPEECH |= {"prep": "preposition", "pron": "pronoun", "conj": "conjunction", "interj": "interjection"}

_BRACKET = r"\[(?:[^\[\]]|\[[^\[\]]*\])*\]"
_SOUND = r"\((?:[^()]|\([^()]*\))*\)"
_DICTD_HEADWORD = re.compile(rf"(?:or )?([^\\,;.(]{{1,80}}?|[^\\,;( ]{{1,40}}) \\[^\\]*\\(?: ?{_SOUND})*[,; ]*")
# Before its etymology an entry has only labels, inflected forms and pronunciations.
_HEAD_PIECE = re.compile(
    rf"({_BRACKET})|{_SOUND}|\{{[^{{}}]*\}}|[\s,;:.&\]]+|[A-Za-z]+\.|(?:or|of|and|but|pl|n|a)\b|of \w+\."
)
_LABEL = re.compile(
    r"(?:imp|p|pl|pres|sing|[Cc]ompar|[Ss]uperl|Obs|R|Colloq|Archaic|Poetic|Slang|Written|Also|Spelt|Local|Low|Cant|WordNet|PJC)\b"
    r"|(?:Prov\. )?(?:Eng|Scot|U\. ?S|Brit)\.(?: &.*)?$|1913|Webster"
)
_INFLECTION = re.compile(
    r"[^\[]{0,60}?\b(?:pl|imp|p\. ?p|p\. ?pr|vb\. n|compar|superl|pres|sing|pret)\.,? of \{([^{}]+)\}"
    r"|[^\[A-Z]{0,30}(?:\([\w. &]+\) )?(?:See|Same as) \{([^{}]+)\}[^{]{0,12}(?:\[|$)"
)
_POS = re.compile(r"(?<![\w.])(v\. ?[ti]|n|v|a|adj|adv|prep|pron|conj|interj)\.")


class Entry(NamedTuple):
    word: str
    headword: str
    """The first of the spellings that head the entry; `word` is any of them."""
    locator: str
    part_of_speech: str | None
    etymology: str
    lemma: str | None

    def testimony(self) -> Testimony:
        lineage = read_entry(self.etymology, self.headword, "webster")
        lineage.root.cited.form = self.word
        testimony = testimony_of(
            lineage, source="Webster 1913", family="webster", locator=self.locator, part_of_speech=self.part_of_speech
        )
        return msgspec.structs.replace(testimony, lemma=self.lemma)


def read_entries(files: Iterable[tuple[str, IO[bytes]]]) -> Iterator[Entry]:
    """Entries marked as Webster's own. Homographs with one part of speech are numbered from the second on."""
    seen: Counter[str] = Counter()
    for _, stream in files:
        for headwords, head in _heads(io.TextIOWrapper(stream, encoding="latin-1")):
            etymology, labels = _etymology(head)
            label = _POS.search(labels)
            locator = headwords[0][:1].upper() + headwords[0][1:] + (f", {label[0]}" if label else "")
            seen[locator] += 1
            if seen[locator] > 1:
                locator += f" ({seen[locator]})"
            pointer = None if etymology else _INFLECTION.match(re.sub(_SOUND, "", head))
            lemma = _spelling(pointer[1] or pointer[2]).lower() if pointer else None
            if etymology or lemma:
                part_of_speech = _PARTS_OF_SPEECH[label[1].split(".")[0]] if label else None
                words = list(dict.fromkeys(headword.lower() for headword in headwords))
                yield from (
                    Entry(word, words[0], locator, part_of_speech, etymology, lemma) for word in words if word != lemma
                )


def _heads(lines: Iterable[str]) -> Iterator[tuple[list[str], str]]:
    """Each entry's headwords, and the start of what follows them in dictd's notation."""
    entry: list[str] = []
    is_tagged = False
    for line in lines:
        opens_tagged = line.startswith("<p><ent>")
        is_tagged |= opens_tagged
        if opens_tagged or (not is_tagged and not line[0].isspace() and "\\" in line):
            yield from _head("".join(entry))
            entry = []
        entry.append(line)
    yield from _head("".join(entry))


def _head(entry: str) -> Iterator[tuple[list[str], str]]:
    if not re.search(r"\[(?:<source>)?1913 Webster", entry):
        return
    opening = " ".join(entry[:LONGEST_HEAD].partition("\n\n")[0].split())
    if entry.startswith("<p><ent>"):
        headwords = [_untag(headword) for headword in re.findall("<ent>(.*?)</ent>", opening)]
        head = _untag(re.sub(r"<(ent|mhw|hw|pr)>.*?</\1>", "", opening)).lstrip(" ,")
    else:
        headwords, position = [], 0
        while found := _DICTD_HEADWORD.match(opening, position):
            headwords.append(found[1])
            position = found.end()
        head = opening[position:]
    if headwords := [word for word in map(_spelling, headwords) if word]:
        yield headwords, head


def _spelling(headword: str) -> str:
    spelling = webster_codes.decode(headword).strip(" |")
    return "" if re.search(r"[?\[\]]", spelling) else re.sub(r'[*"`]', "", spelling)


def _untag(text: str) -> str:
    """GCIDE's tags are not XML: `<amac/` is a whole entity, and `<?/` a letter that was never typed in."""
    text = re.sub(r"<--.*?-->|<br/", "", text)
    text = re.sub(r"<(er|plw|conjf|adjf)>(.*?)</\1>", r"{\2}", text)
    text = re.sub(r"<([\w?]+)/", lambda entity: webster_codes.letter(entity[1]) or webster_codes.LOST, text)
    return " ".join(re.sub(r"</?\w+>", "", text).split())


def _etymology(head: str) -> tuple[str, str]:
    """The text inside the etymology's brackets, if there is one, and the labels that come before it."""
    position, labels = 0, []
    while piece := _HEAD_PIECE.match(head, position):
        position = piece.end()
        if not piece[1]:
            labels += [] if piece[0][0] in "({" else [piece[0]]
        elif len(inside := piece[1][1:-1].strip()) > 1 and not _is_label(inside):
            return webster_codes.decode(inside), "".join(labels)
    return "", "".join(labels)


def _is_label(inside: str) -> bool:
    """Whether a bracket lists inflections or usage. "[p. p. of Melt.]" is an etymology."""
    return bool(_LABEL.match(inside)) and not re.match(r"[\w. &]{1,20}\. of ", inside)
