"""Second pass: read one cited word (its spellings, romanisation and meaning) where the prose leads one to expect it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from scholiast.chains import webster_codes
from scholiast.chains.styles import Cue, Style
from scholiast.chains.tokens import Kind, Mark, Token, at
from scholiast.text import languages

_LONGEST_FORM = 60
_LONGEST_PHRASE = 4
_LONGEST_MEANING = 60
_PART_OF_SPEECH = re.compile(r"(?:n|v|adj|adv|prep|pron|conj|interj)\.\d?")
_MEANING_LEAD = re.compile(
    r"(?:(?:lit\.|literally|orig\.|originally|prop\.|properly|strictly|hence|n\.|a\.|v\.|pl\.),? ?)+"
)
_FOLDS = str.maketrans({"æ": "ae", "þ": "th", "ð": "th", "ȝ": "g", "k": "c", "q": "c", "y": "i", "j": "i", "v": "u"})


@dataclass(slots=True, eq=False)
class Citation:
    """A word that an entry cites. An empty form is one that the source has lost."""

    code: str | None
    form: str
    start: int
    end: int
    variants: list[str] = field(default_factory=list)
    romanization: str | None = None
    meaning: str | None = None
    is_evident: bool = False
    """Whether anything but its place in the sentence shows that it is a cited form."""
    is_headword: bool = False
    """Whether it is cited as another entry of the same dictionary, and so English."""
    mark: Mark | None = None


def fold(form: str) -> str:
    """Bare letters, for judging whether two spellings are alike."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFD", form.lower()))).translate(_FOLDS)


def resembles(one: str, other: str, least: float = 0.5) -> bool:
    return SequenceMatcher(None, fold(one), fold(other)).ratio() >= least


def read_citation(
    tokens: Sequence[Token], index: int, code: str | None, style: Style, text: str
) -> tuple[Citation, int] | None:
    """The citation that starts at `index`, after the name of language `code` if any, and the index that follows it."""
    token = at(tokens, index)
    if mark := token.mark:
        cited = Citation(
            mark.code or code, mark.form, mark.start, mark.end, [*mark.variants], is_evident=True, mark=mark
        )
        cited.romanization, cited.meaning = mark.romanization, mark.meaning
        return cited, _read_notes(cited, tokens, index + 1)
    if token.kind is Kind.REFERENCE:
        form = webster_codes.decode(token.text[1:-1]).lower()
        return Citation(code, form, token.start, token.end, is_evident=True, is_headword=True), index + 1
    if not _may_be_form(tokens, index, code, style):
        return None
    if style.is_terse:
        return _read_terse(tokens, index, code, style, text)
    return _read_flowing(tokens, index, code, style)


def _is_prose(token: Token, style: Style) -> bool:
    word = token.text.lower()
    return token.kind is not Kind.WORD or word in style.prose or word.endswith(".")


def _may_be_form(tokens: Sequence[Token], index: int, code: str | None, style: Style) -> bool:
    token, following = at(tokens, index), at(tokens, index + 1)
    if token.kind not in (Kind.WORD, Kind.CUE) or len(token.text) > _LONGEST_FORM or token.text[-1] == ".":
        return False
    if not any(sign.isalpha() or sign == "?" for sign in token.text) or re.search(
        r"[0-9#√]", token.text.rstrip("123-")
    ):
        return False
    if not _is_prose(token, style):
        return True
    # Latin "in" and "via" are spelt like the dictionary's own words.
    if " " in token.text or token.text.lower() in ("from", "fr", "see"):
        return False
    if following.is_sign("+") or (at(tokens, index - 1).is_sign("+") and token.text not in ("a", "an", "the")):
        return True
    if style.is_terse:
        ends = following.kind is Kind.END or following.is_sign(",;:.")
        return _leads_to_plus(tokens, index) or (
            code is not None and ends and at(tokens, index - 1).kind is Kind.LANGUAGE
        )
    if token.text in ("meaning", "literally", "for", "as", "of", "sense", "also", "originally"):
        return False
    glossed = following.kind is Kind.QUOTE or (following.kind is Kind.GROUP and following.text[:1] == "“")
    return (glossed and (code is not None or len(token.text) < 4)) or _is_part_of_speech(following)


def _leads_to_plus(tokens: Sequence[Token], index: int) -> bool:
    """Webster's "in in, on + precari": a short word, its gloss, then the plus."""
    if tokens[index].text not in ("in", "a", "an", "non", "be", "for", "to", "on", "out", "over", "under", "up", "at"):
        return False
    for token in tokens[index + 1 : index + 5]:
        if token.is_sign("+"):
            return tokens[index].text not in ("a", "an") or at(tokens, index + 1).text in (
                "priv.",
                "not",
                "from",
                "to",
                "on",
            )
        if token.kind is Kind.LANGUAGE or token.is_sign(";:."):
            break
    return False


def _is_part_of_speech(token: Token) -> bool:
    return token.kind is Kind.GROUP and _PART_OF_SPEECH.fullmatch(token.text) is not None


def _looks_cited(form: str) -> bool:
    return form[0] in "*-" or form[-1] == "-" or not form.isascii()


def _ends_form(token: Token) -> bool:
    if token.kind is Kind.CUE:
        return token.cue is not Cue.FILLERS and token.cue is not Cue.GRAMMAR
    return token.kind in (Kind.QUOTE, Kind.GROUP, Kind.SIGN, Kind.END)


def _read_flowing(tokens: Sequence[Token], index: int, code: str | None, style: Style) -> tuple[Citation, int] | None:
    first, end = tokens[index], index + 1
    while end - index < _LONGEST_PHRASE and at(tokens, end).kind is Kind.WORD:
        end += 1
    rest = tokens[index + 1 : end]
    closer = at(tokens, end)
    glossed = closer.kind is Kind.QUOTE or (closer.kind is Kind.GROUP and "“" in closer.text)
    is_phrase = bool(rest) and not _is_prose(rest[-1], style) and first.text[-1] != "-"
    if is_phrase and not glossed:
        is_phrase = code is not None and len(rest) == 1 and _ends_form(closer) and not first.text.startswith("*")
        is_phrase = is_phrase and (first.text[0].isupper() or rest[0].text[0].islower())
    if not is_phrase or any(token.text in ("meaning", "literally", "for", "with", "of") for token in rest):
        end = index + 1
        if not _ends_form(at(tokens, end)) and not _looks_cited(first.text):
            # "from Latin actor in the same sense", but not "from German chemist Runge".
            if code is None or not _is_prose(at(tokens, end), style) or at(tokens, end).text in ("of", "for"):
                return None
    form = " ".join(token.text for token in tokens[index:end])
    cited = Citation(code, form, first.start, tokens[end - 1].end, is_evident=_looks_cited(form))
    end = _read_notes(cited, tokens, end)
    while cited.meaning is None and (spelling := _next_spelling(cited, tokens, end, style)):
        cited.variants.append(tokens[spelling].text)
        cited.end = tokens[spelling].end
        end = _read_notes(cited, tokens, spelling + 1)
    cited.is_evident |= cited.meaning is not None or at(tokens, end).is_sign("+")
    return cited, end


def _next_spelling(cited: Citation, tokens: Sequence[Token], index: int, style: Style) -> int | None:
    """The place of another spelling in "elire, elisre" or "blis, also bliðs"."""
    start = index
    while index - start < 2 and (at(tokens, index).is_sign(",/") or at(tokens, index).text in ("also", "or")):
        index += 1
    token = at(tokens, index)
    if index == start or _is_prose(token, style) or not _ends_form(at(tokens, index + 1)):
        return None
    if at(tokens, index + 1).is_sign("+") or token.text in style.grammar:
        return None
    return index if resembles(cited.form, token.text, 0.4) or _looks_cited(token.text) else None


def _read_notes(cited: Citation, tokens: Sequence[Token], index: int) -> int:
    """Take the quotation and brackets that describe a form. Brackets that say more are left for the next pass."""
    while True:
        token = at(tokens, index)
        ahead = 1 if token.is_sign(",") else 0
        ahead += at(tokens, index + ahead).text in ("literally", "meaning", "properly")
        if (quote := at(tokens, index + ahead)).kind is Kind.QUOTE and cited.meaning is None:
            cited.meaning, cited.end = _tidy(quote.text[1:-1]), quote.end
            return index + ahead + 1
        if token.kind is not Kind.GROUP or not _take_bracket(cited, token):
            return index
        cited.end = token.end
        index += 1


def _take_bracket(cited: Citation, group: Token) -> bool:
    inner = group.inner
    if any(token.cue in (Cue.DESCENT, Cue.COGNATES, Cue.COMPARISONS, Cue.REFERENCES) for token in inner):
        cited.is_evident |= inner[0].cue is Cue.REFERENCES
        return False
    if _is_part_of_speech(group):
        cited.is_headword = cited.is_evident = True
        return True
    first = at(inner, 0)
    if first.text == "nominative" and at(inner, 1).kind is Kind.WORD:
        cited.variants.append(inner[1].text)
    elif first.kind is Kind.WORD and not _is_latin_script(cited.form) and cited.romanization is None:
        cited.romanization = re.split(r"[,“\"]", group.text)[0].strip() or None
    quote = next((token for token in inner if token.kind is Kind.QUOTE), None)
    if quote and cited.meaning is None and (quote is first or cited.romanization or first.text == "literally"):
        cited.meaning = _tidy(quote.text[1:-1])
    return True


def _is_latin_script(form: str) -> bool:
    first = next(filter(str.isalpha, form), "a")
    return unicodedata.name(first, "").startswith(("LATIN", "MODIFIER"))


def _tidy(meaning: str) -> str | None:
    return unicodedata.normalize("NFC", " ".join(meaning.split()).strip(" ,;:.")) or None


def _read_terse(tokens: Sequence[Token], index: int, code: str | None, style: Style, text: str) -> tuple[Citation, int]:
    first = tokens[index]
    spellings = [first.text]
    index += 1
    # One form runs straight into its gloss; several are parted by commas from each other and from the gloss.
    while at(tokens, index).is_sign(",") or at(tokens, index).text == "or":
        token, following = at(tokens, index + 1), at(tokens, index + 2)
        if _is_prose(token, style) or (following.kind is Kind.WORD and not resembles(first.text, token.text, 0.6)):
            break
        if not _is_terse_spelling(spellings, token.text, code):
            break
        spellings.append(token.text)
        index += 2
    forms = [_terse_form(spelling, code) for spelling in spellings]
    # An ending alone ("vigilans, -antis") is no spelling of the word.
    forms = [form for place, form in enumerate(forms) if form and not (place and form[0] == "-" != first.text[0])] or [
        ""
    ]
    cited = Citation(code, forms[0], first.start, tokens[index - 1].end, forms[1:], is_evident=_looks_cited(first.text))
    index = read_terse_meaning(cited, tokens, index, style, text)
    cited.is_evident |= at(tokens, index).is_sign("+") or (
        at(tokens, index).kind is Kind.GROUP and at(tokens, index + 1).is_sign("+")
    )
    return cited, index


def _is_terse_spelling(spellings: list[str], word: str, code: str | None) -> bool:
    if re.search(r"[?`^\[]|^-", word) or not word.isascii():
        return True
    if webster_codes.LOST in spellings[0] or (code and languages.base(code) == "grc"):
        return False
    if len(spellings) == 1:
        return resembles(spellings[0], word, 0.3)
    is_latin = code is None or languages.base(code) == "la"
    if is_latin and not word.endswith(("um", "us", "is", "re", "a", "i", "o")):
        return False
    return any(resembles(spelling, word, 0.6) for spelling in spellings)


def _terse_form(spelling: str, code: str | None) -> str:
    form = webster_codes.decode(spelling)
    if webster_codes.LOST in form or "[" in form:
        return ""
    if code is None or languages.base(code) in ("grc", "el"):
        form = webster_codes.greek(form) if code or re.search("[`^]", form) else form
    return "" if re.search(r"[`^~\"]", form) else form


def read_terse_meaning(cited: Citation, tokens: Sequence[Token], index: int, style: Style, text: str) -> int:
    """Take the unquoted gloss that runs up to the next language, cue or stop."""
    start = end = index + at(tokens, index).is_sign(",")
    while not _ends_terse_meaning(cited, tokens, end):
        end += 1
    while end > start and (tokens[end - 1].is_sign(",") or tokens[end - 1].cue in (Cue.ADDITIONS, Cue.ALTERNATIVES)):
        end -= 1
    if end == start:
        return index
    cited.end = tokens[end - 1].end
    gloss = " ".join(webster_codes.decode(text[tokens[start].start : cited.end]).split())
    if lead := _MEANING_LEAD.match(gloss):
        gloss = gloss[lead.end() :]
    senses: list[str] = []
    for sense in gloss.split(", ")[:3]:
        is_comment = re.search(
            r"[.?`^\[{√]|^(?:of|which|hence|from|also|esp|lit|orig|prop|in allusion|so called|because)\b", sense
        )
        if (is_comment and sense not in ("from", "of")) or len(", ".join([*senses, sense])) > _LONGEST_MEANING:
            break
        senses.append(sense)
    cited.meaning = _tidy(", ".join(senses))
    return end


def _ends_terse_meaning(cited: Citation, tokens: Sequence[Token], index: int) -> bool:
    token, following = at(tokens, index), at(tokens, index + 1)
    after_comma = at(tokens, index - 1).is_sign(",")
    if token.kind is Kind.SIGN:
        return token.text != ","
    if token.kind is Kind.LANGUAGE:
        return token.text.endswith(".") or after_comma
    if token.kind is Kind.WORD:
        # "scius knowing, scire to know" goes on to another form without saying so.
        word = fold(token.text)
        return after_comma and following.text == "to" and len(word) > 3 and word[:3] == fold(cited.form)[:3]
    if token.kind is not Kind.CUE:
        return True
    if token.cue is Cue.FILLERS or following.is_sign("+"):
        return token.text in ("pref.", "prefix")
    if following.kind in (Kind.LANGUAGE, Kind.REFERENCE) or "." in token.text or token.text[0].isupper():
        return True
    if token.cue in (Cue.ALTERNATIVES, Cue.ADDITIONS, Cue.HEDGES):
        return following.kind is Kind.CUE and following.cue is not Cue.FILLERS
    if token.text == "akin to":
        return True
    return after_comma and following.kind is not Kind.END and not following.is_sign(",;:.")
