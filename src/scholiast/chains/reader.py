"""Third pass: walk an entry clause by clause, deciding whether each cited word is an ancestor, and whose."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import takewhile

from scholiast.chains import lineage as rules
from scholiast.chains.citations import Citation, fold, read_citation, read_terse_meaning, resembles
from scholiast.chains.lineage import Lineage, Node
from scholiast.chains.styles import Cue, Style, style_named
from scholiast.chains.tokens import END, Kind, Mark, Token, at, tokenize
from scholiast.records.chain import StyleName
from scholiast.records.trace import PART_RELATIONS, Relation
from scholiast.text import languages

MAX_ANCESTORS = 200
_LONGEST_DETOUR = 4
"""Words of prose that may part "from" and a form: "from the infinitive phrase à faire"."""


class Stance(Enum):
    """What the clause in hand is doing with the words that it cites."""

    ANCESTRY = auto()
    COGNATES = auto()
    COMPARISON = auto()
    REFERENCE = auto()
    DENIAL = auto()
    ASIDE = auto()


class Join(Enum):
    """What stands between the last ancestor and the next form."""

    OPENING = auto()
    FROM = auto()
    INFLECTION = auto()
    PLUS = auto()
    COMMA = auto()
    SEMICOLON = auto()
    OR = auto()
    AND = auto()
    ANALYSIS = auto()


_STANCES = {
    Cue.COGNATES: Stance.COGNATES,
    Cue.COMPARISONS: Stance.COMPARISON,
    Cue.REFERENCES: Stance.REFERENCE,
    Cue.DENIALS: Stance.DENIAL,
}
_LEAD_IN = (Cue.FILLERS, Cue.HEDGES, Cue.ALTERNATIVES, Cue.ADDITIONS, Cue.PARTIALS, Cue.SHORTCUTS, Cue.CONTRASTS)


def read_entry(text: str, word: str, style_name: StyleName, code: str = "en", marks: Sequence[Mark] = ()) -> Lineage:
    """What `text` says of `word`, a word of language `code`. With `marks`, only marked words count as forms."""
    style = style_named(style_name)
    lineage = Lineage(text, [Node(Citation(code, word, 0, 0), code)])
    tokens = tokenize(text, style, marks)
    if not style.is_terse:
        lineage.date = _first_date(tokens)
    _Walk(lineage, style, lineage.root, bool(marks)).read(tokens)
    return lineage


def _first_date(tokens: Sequence[Token]) -> str | None:
    """A date before any ancestor is the word's own; later ones belong to ancestors or to single senses."""
    for token in takewhile(
        lambda token: token.kind not in (Kind.LANGUAGE, Kind.MARK) and not token.is_sign("."), tokens
    ):
        if token.kind is Kind.DATE:
            return token.text
    for index, token in enumerate(tokens):
        opens_sentence = index == 0 or tokens[index - 1].is_sign(".")
        words = [word.text.lower() for word in tokens[index : index + 2]] if opens_sentence else []
        if words[:1] in (["attested"], ["coined"]) or words in (["first", "attested"], ["first", "recorded"]):
            return next((word.text for word in tokens[index : index + 7] if word.kind is Kind.DATE), None)
    return None


def _clauses(tokens: Sequence[Token]) -> Iterator[tuple[str, Sequence[Token]]]:
    """Each clause, with the stop before it. "but" and "though" also open one."""
    stop, start = ".", 0
    for index, token in enumerate([*tokens, END]):
        if token is END or token.is_sign(".;") or (token.cue is Cue.CONTRASTS and at(tokens, index - 1).is_sign(",")):
            if index > start:
                yield stop, tokens[start:index]
            stop, start = ("." if token.text == "." else ";"), index + 1


class _Walk:
    def __init__(self, lineage: Lineage, style: Style, tip: Node, marked: bool) -> None:
        self.lineage, self.style, self.marked = lineage, style, marked
        self.tip = tip
        self.language = tip.code
        self.stance = Stance.ANCESTRY
        self.rivals: list[Node] = []
        """Alternatives to `tip`, which "both from" continues too."""
        self._expect(None)

    def _expect(self, join: Join | None) -> None:
        self.join = join
        self.relation: Relation = "derived"
        self.cue_start: int | None = None
        self.detour = 0
        self.hedged = self.direct = self.shared = self.partial = False

    def read(self, tokens: Sequence[Token]) -> None:
        for stop, clause in _clauses(tokens):
            if any(token.cue is Cue.REJECTIONS for token in clause):
                self.stance = Stance.DENIAL
                continue
            self._open(stop, clause)
            self._walk(clause)

    def _walk(self, clause: Sequence[Token]) -> None:
        index = 0
        while index < len(clause) and len(self.lineage.nodes) <= MAX_ANCESTORS:
            index = self._cite(clause, index) or self._pass(clause, index)

    def _open(self, stop: str, clause: Sequence[Token]) -> None:
        lead = next((token for token in clause if token.cue not in _LEAD_IN and not token.is_sign(",")), END)
        resumes = lead.cue in (Cue.DESCENT, Cue.GRAMMAR)
        is_analysis = self.style.is_terse and any(token.is_sign("+") for token in clause)
        if not self.lineage.has_ancestry:
            # In "Cf. F. x; fr. L. y" it is the compared word that goes on.
            if (
                stop == "."
                or self.stance not in (Stance.COMPARISON, Stance.COGNATES)
                or (resumes and not self.style.is_terse)
            ):
                self.stance = Stance.ANCESTRY
            self._expect(Join.OPENING)
        elif stop == "." or self.stance is Stance.DENIAL:
            self.stance = Stance.ANCESTRY if resumes else Stance.ASIDE
            self._expect(None)
        else:
            if resumes or is_analysis:
                self.stance = Stance.ANCESTRY
            elif self.stance is Stance.ANCESTRY and not self.style.is_terse and lead.kind is Kind.WORD:
                self.stance = Stance.ANCESTRY if lead.text == "also" else Stance.ASIDE
            self._expect(Join.SEMICOLON)
        self.language = self.tip.code

    def _pass(self, clause: Sequence[Token], index: int) -> int:
        """Step over a token that cites nothing."""
        token = clause[index]
        if token.cue:
            self._follow_cue(token, at(clause, index + 1))
        elif token.kind is Kind.GROUP:
            self._read_bracket(token)
        elif token.is_sign("+"):
            self._expect(Join.PLUS if self.tip.younger else Join.OPENING)
        elif token.kind is Kind.LANGUAGE:
            return self._name_language(clause, index)
        elif token.is_sign(",:"):
            if self.detour and self.join is not Join.OPENING:
                self._expect(None)
            elif self.join is Join.OPENING:
                self.detour = 0
        elif self.join is Join.OPENING:
            self.detour += token.kind is Kind.WORD
        elif (
            token.kind is Kind.WORD
            and self.join in (Join.FROM, Join.INFLECTION, Join.PLUS)
            and self.detour < _LONGEST_DETOUR
        ):
            self.detour += 1
        else:
            hedged = self.hedged and token.kind is Kind.WORD
            self._expect(None)
            self.hedged = hedged
        return index + 1

    def _follow_cue(self, token: Token, following: Token) -> None:
        match token.cue:
            case Cue.DESCENT | Cue.GRAMMAR:
                if self.join not in (Join.OR, Join.AND, Join.PLUS):
                    self.join = (
                        Join.INFLECTION if token.cue is Cue.GRAMMAR and self.join is not Join.FROM else Join.FROM
                    )
                if token.relation != "derived":
                    self.relation = token.relation
                if self.cue_start is None or self.detour:
                    self.cue_start = token.start
                self.detour = 0
            case Cue.HEDGES:
                self.hedged = True
            case Cue.SHORTCUTS:
                self.direct = True
            case Cue.PARTIALS:
                self.partial = True
            case Cue.FILLERS:
                self.shared |= token.text in ("all", "both")
            case Cue.ALTERNATIVES | Cue.ADDITIONS if self.stance is not Stance.ASIDE and self.tip.younger:
                continues = self.join is Join.COMMA or following.kind is Kind.CUE
                joins = (
                    token.cue is Cue.ADDITIONS
                    and self.tip.relation in PART_RELATIONS
                    and following.kind is not Kind.CUE
                )
                self._expect(
                    (Join.PLUS if joins else Join.OR if token.cue is Cue.ALTERNATIVES else Join.AND)
                    if continues
                    else None
                )
            case Cue.ANALYSES if self.stance is not Stance.DENIAL:
                self.stance = Stance.ANCESTRY
                self._expect(Join.ANALYSIS)
            case Cue.CONTRASTS if self.stance is Stance.DENIAL:
                self.stance = Stance.ANCESTRY
                self._expect(None)
            case cue if cue in _STANCES and self.stance is not Stance.DENIAL:
                self.stance = _STANCES[cue]
                self._expect(None)

    def _read_bracket(self, group: Token) -> None:
        """A bracket may carry the last word further back, or list its cognates; the main line goes on unmoved."""
        first = next((token for token in group.inner if token.cue not in (Cue.HEDGES, Cue.FILLERS)), END)
        aside = _Walk(self.lineage, self.style, self.tip, self.marked)
        aside.stance = self.stance
        continues = first.cue in (Cue.DESCENT, Cue.GRAMMAR) or any(token.is_sign("+") for token in group.inner[:4])
        if self.stance is Stance.ANCESTRY and not (continues and self.join is Join.COMMA):
            aside.stance = Stance.ASIDE
        if first.cue is Cue.REFERENCES or self.stance is Stance.DENIAL:
            return
        aside.join = Join.SEMICOLON
        for _, clause in _clauses(group.inner):
            if not any(token.cue is Cue.REJECTIONS for token in clause):
                aside._walk(clause)
            if aside.stance is Stance.ANCESTRY:
                aside.stance = Stance.ASIDE

    def _name_language(self, clause: Sequence[Token], index: int) -> int:
        """A language named without a form."""
        token, following = clause[index], at(clause, index + 1)
        if self.stance is not Stance.ANCESTRY or self.join is None:
            return index + 1
        self.language = token.code
        stops = following is END or following.is_sign(",:") or following.cue in (Cue.DESCENT, Cue.GRAMMAR)
        if self.style.is_terse and self.join is Join.OPENING and stops and token.text.endswith(".") and not self.detour:
            # "L., fr. Gr." says that the headword is itself the Latin word.
            cited = Citation(token.code, self.lineage.root.cited.form, token.start, token.end)
            after = read_terse_meaning(cited, clause, index + 1, self.style, self.lineage.text)
            if token.code != self.lineage.root.code and cited.form:
                self._add_ancestor(cited, token.code)
            return after
        if following.is_sign(","):
            self._expect(None)
        return index + 1

    def _cite(self, clause: Sequence[Token], index: int) -> int | None:
        """Read and place the citation at `index`, if there is one; return the index after it."""
        codes, place = _language_list(clause, index)
        token = at(clause, place)
        if self.marked and token.kind is not Kind.MARK:
            return None
        if token.mark and not token.mark.form:
            self.language = token.mark.code or self.language
            return place + 1
        code = codes[0] if codes else None
        if not code and self.style.is_terse and languages.base(self.language) == "grc":
            found = read_citation(clause, place, self.language, self.style, self.lineage.text)
        else:
            found = read_citation(clause, place, code, self.style, self.lineage.text)
        if found is None:
            return None
        cited, after = found
        if not cited.mark:
            cited.code = code
        cited.start = clause[index].start
        if not cited.code and not self._is_bare_form(cited, at(clause, index - 1), at(clause, after)):
            return None
        self._place(cited, codes, clause, after)
        return after

    def _is_bare_form(self, cited: Citation, previous: Token, following: Token) -> bool:
        """Whether a word with no language before it is a cited form, and not the dictionary's prose."""
        if cited.mark or (cited.is_headword and self.style.is_terse):
            return True
        joined = following.is_sign("+") or (cited.is_evident and self.style.is_terse and cited.meaning is not None)
        if self.stance is not Stance.ANCESTRY:
            return self.stance is Stance.REFERENCE and joined and previous.cue is Cue.REFERENCES
        if self.join is Join.OPENING:
            return (joined and not self.detour) or self._is_medieval_spelling(cited, previous, following)
        if self.join in (Join.SEMICOLON, Join.ANALYSIS):
            return joined or (self.style.is_terse and cited.is_evident)
        if self.join is Join.COMMA:
            return self.style.is_terse and previous.is_sign(",") and (cited.meaning or "").startswith("to ")
        if self.join is None or (self.join in (Join.OR, Join.AND) and self.cue_start is None):
            return False
        if self.detour or (previous.text == "the" and self.join is not Join.PLUS):
            return cited.is_evident and (not self.style.is_terse or not cited.form.isascii())
        if cited.is_evident or self.join is Join.PLUS:
            return True
        if self.language == self.lineage.root.code:
            return self.relation != "derived" or resembles(cited.form, self.tip.cited.form)
        return not cited.form[:1].isupper() or resembles(cited.form, self.tip.cited.form)

    def _is_medieval_spelling(self, cited: Citation, previous: Token, following: Token) -> bool:
        """Etymonline opens with the first recorded spelling: "late 14c., aouren, from Old French"."""
        date, word = self.lineage.date or "", self.lineage.root.cited.form
        digits = "".join(filter(str.isdigit, date))
        is_medieval = bool(digits) and (12 <= int(digits) <= 15 or 1150 <= int(digits) < 1500)
        if not is_medieval or self.detour or not previous.is_sign(",") or not following.is_sign(","):
            return False
        if self.lineage.root.code != "en" or cited.form == word or not resembles(cited.form, word):
            return False
        cited.code = "enm"
        return True

    def _place(self, cited: Citation, codes: list[str], clause: Sequence[Token], after: int) -> None:
        lineage, role = self.lineage, cited.mark.role if cited.mark else None
        code = self._language_of(cited)
        if self.stance is Stance.DENIAL or role == "aside":
            self._expect(None)
        elif role != "cognate" and self._is_ancestor(cited, code, clause, after):
            self.stance = Stance.ANCESTRY
            self._add_ancestor(cited, code)
        elif self.stance is Stance.ASIDE and (known := lineage.find(cited)) and _is_continued(clause, after):
            self.stance, self.tip, self.language = Stance.ANCESTRY, known, known.code
        else:
            if self.stance is Stance.REFERENCE and cited.is_headword:
                lineage.see.append(cited.form)
            elif cited.form and cited.code and (self.stance is Stance.COGNATES or role == "cognate"):
                lineage.cognates += [
                    Citation(each, cited.form, cited.start, cited.end, [], cited.romanization, cited.meaning)
                    for each in (codes if not cited.mark and codes else [cited.code])
                ]
            elif cited.form and cited.code:
                lineage.mentions.append(cited)
            if role == "cognate" and self.stance is Stance.ANCESTRY:
                self.stance = Stance.COGNATES
            # "OF. veue, F. vue, LL. x": the modern form interrupts the line without ending it.
            self._expect(Join.COMMA if self.join is Join.COMMA and self.stance is Stance.ANCESTRY else None)

    def _language_of(self, cited: Citation) -> str:
        root = self.lineage.root
        if cited.code:
            family = languages.by_code(cited.code)
            if family and family.is_family and family.ancestor and cited.form.startswith("*"):
                return family.ancestor
            return cited.code
        if cited.is_headword or self.join is Join.ANALYSIS or self.stance is Stance.REFERENCE:
            return root.code
        if self.join is Join.PLUS:
            first = rules.first_part(self.tip)
            is_suffix = cited.form.startswith("-")
            if self.lineage.ends_with(cited.form) and (is_suffix or (first.younger is root and not cited.meaning)):
                return root.code
            return first.code if first.code != root.code or self.language == self.tip.code else self.language
        return self.language

    def _is_ancestor(self, cited: Citation, code: str, clause: Sequence[Token], after: int) -> bool:
        role = cited.mark.role if cited.mark else None
        if self.stance is Stance.REFERENCE:
            # "see bitter + -ness"
            if at(clause, after).is_sign("+") and not self.style.is_terse:
                self.join = Join.ANALYSIS
                return True
            return False
        if self.stance is Stance.COGNATES and self.join is Join.FROM and not self.style.is_terse:
            # What a cognate comes from is an ancestor too, if it is the language of the common stock.
            return role == "ancestor" or (code.endswith("-pro") and code in languages.ancestors(self.tip.code))
        if role == "ancestor" or (role == "part" and self.stance in (Stance.ANCESTRY, Stance.ASIDE)):
            return True
        if self.stance is not Stance.ANCESTRY or self.join is None:
            return False
        if self.join is Join.OPENING:
            is_heir = code in languages.ancestors(self.lineage.root.code) and not self.detour
            return at(clause, after).is_sign("+") or (not self.detour if self.style.is_terse else is_heir)
        if self.join in (Join.COMMA, Join.SEMICOLON) and cited.code:
            if self.join is Join.SEMICOLON and any(token.is_sign("+") for token in clause[after : after + 2]):
                return True
            if self.marked and not languages.same_language(code, self.tip.code):
                return False
            following = at(clause, after + 1)
            if self.tip.code == "fr" and code in ("it", "es", "pt") and following.code in ("it", "es", "pt", "pro"):
                self.join = None
                return False
            return rules.comma_is_descent(self.tip.code, code)
        return True

    def _add_ancestor(self, cited: Citation, code: str) -> None:
        lineage, tip, join = self.lineage, self.tip, self.join
        if self.style.is_terse and cited.start <= 1 and not cited.code:
            cited.form = cited.form.lower()
        if self.cue_start is not None:
            cited.start = self.cue_start
        relation = cited.mark.relation if cited.mark and cited.mark.relation != "derived" else self.relation
        if known := (lineage.find(cited) if join is not Join.PLUS else None):
            if known not in tip.line() and lineage.nodes.index(known) > lineage.nodes.index(tip):
                known.also_younger.append(tip)
            node = known
        elif join in (Join.COMMA, Join.OR) and self.cue_start is None and self._is_respelling(cited, code):
            tip.cited.variants += [cited.form, *cited.variants]
            tip.cited.meaning = tip.cited.meaning or cited.meaning
            node = tip
        elif join is Join.PLUS:
            first = rules.first_part(tip)
            if (code == lineage.root.code and not cited.is_headword) or code == lineage.root.code != first.code:
                first = [*tip.line()][-2] if first.code != code else first
            node = lineage.add(cited, code, first.younger or lineage.root, relation, self.hedged)
            rules.join_parts(lineage, first, node)
        elif join in (Join.OR, Join.AND) and tip.younger:
            node = self._add_alternative(cited, code, relation)
        else:
            node = lineage.add(cited, code, self._heir_of(cited, code), relation, self.hedged)
            node.is_inflection = join is Join.INFLECTION
            if node.younger is tip:
                node.also_younger += [
                    rival
                    for rival in self.rivals
                    if self.shared or (languages.is_older(code, rival.code) and code in languages.ancestors(rival.code))
                ]
            self.rivals = []
        self.tip, self.language = node, node.code
        self._expect(Join.COMMA)

    def _is_respelling(self, cited: Citation, code: str) -> bool:
        tip = self.tip
        if not tip.younger or not cited.form or not languages.same_language(code, tip.code):
            return False
        if code != tip.code and languages.base(code) in ("la", "fro", "grc"):
            return False
        return bool(cited.mark and not tip.cited.meaning) or (
            bool(cited.code) and resembles(cited.form, tip.cited.form, 0.7) and (self.marked or code != tip.code)
        )

    def _heir_of(self, cited: Citation, code: str) -> Node:
        tip, root = self.tip, self.lineage.root
        is_part = cited.mark is not None and cited.mark.role == "part"
        if self.join is Join.ANALYSIS or (is_part and self.join not in (Join.FROM, Join.INFLECTION)):
            return next((node for node in tip.line() if languages.same_language(node.code, code)), root)
        if cited.mark and self.join in (None, Join.COMMA, Join.SEMICOLON) and not languages.is_older(code, tip.code):
            # The markup vouches for an ancestor, but the prose does not put it behind the last one.
            return next((node for node in tip.line() if languages.is_older(code, node.code)), root)
        if (
            self.cue_start is not None
            and self.join is Join.FROM
            and code == root.code
            and fold(cited.form)
            and tip.code != code
        ):
            return root if cited.is_headword else rules.nearest_heir(tip, code)
        return rules.nearest_heir(tip, code)

    def _add_alternative(self, cited: Citation, code: str, relation: Relation) -> Node:
        """ "from Old French x or directly from Latin y"."""
        line = [*self.tip.line()][:-1]
        rival = self.tip
        if cited.code and not self.direct:
            rival = next((node for node in reversed(line) if node.code == code), line[-1] if self.partial else rival)
        younger = rules.nearest_heir(rival.younger or self.lineage.root, code)
        in_doubt = self.join is Join.OR and not self.direct
        node = self.lineage.add(cited, code, younger, relation, self.hedged or in_doubt)
        rival.uncertain |= in_doubt
        if self.direct and languages.is_older(code, rival.code):
            node.also_younger.append(rival)
            self.rivals = []
        else:
            self.rivals.append(self.tip)
        return node


def _language_list(clause: Sequence[Token], index: int) -> tuple[list[str], int]:
    """The languages of "Old Saxon, Old Frisian and Dutch stok", and the index of what follows them."""
    codes: list[str] = []
    while at(clause, index).kind is Kind.LANGUAGE:
        codes.append(clause[index].code)
        index += 1
        ahead = index
        while ahead - index < 2 and (
            at(clause, ahead).is_sign(",/") or at(clause, ahead).cue in (Cue.ADDITIONS, Cue.ALTERNATIVES)
        ):
            ahead += 1
        if at(clause, ahead).kind is Kind.LANGUAGE and len(codes) < 12:
            index = ahead
            continue
        for ahead in range(index, index + 3):
            token, following = at(clause, ahead), at(clause, ahead + 1)
            is_label = (
                token.cue is Cue.FILLERS
                or (token.kind is Kind.GROUP and ahead == index)
                or token.text in ("adjective", "noun", "word")
            )
            if not is_label or following.kind not in (Kind.WORD, Kind.MARK, Kind.CUE):
                break
            index = ahead + 1
        break
    return codes, index


def _is_continued(clause: Sequence[Token], index: int) -> bool:
    """Whether "is from" follows, as in "Greek atmos is from PIE *awet-mo-"."""
    return at(clause, index).text in ("is", "comes", "derives") and any(
        token.cue is Cue.DESCENT for token in clause[index : index + 4]
    )
