"""Runs of arithmetic, such as "3 boxes * 4 pens/box = 12 pens", each split at its equals signs."""

from collections.abc import Iterator
from dataclasses import dataclass

from scholiast.reviewing.plugins.math.cues import words
from scholiast.reviewing.plugins.math.tokens import Token

LONGEST_LABEL = 12
_ENDS_OPERAND = ("number", "close", "postfix")


@dataclass(slots=True)
class Equation:
    left: list[Token]
    sign: Token
    right: list[Token]
    before: list[Token]
    """The few tokens that lead up to the left side."""
    after: list[Token]
    """The few tokens that follow the right side and its label."""


def equations(tokens: list[Token]) -> Iterator[Equation]:
    """Each equals sign with arithmetic on both sides. A chain `a = b = c` gives `a = b` and `b = c`."""
    index = 0
    previous: tuple[list[Token], list[Token], int] | None = None
    while index < len(tokens):
        side, end = _side(tokens, index)
        if not side:
            index += 1
            continue
        if previous and previous[2] + 1 == index and (right := _balanced_head(side)):
            left, before, sign = previous
            yield Equation(left, tokens[sign], right, before, tokens[end : end + 3] if right == side else [])
        if end < len(tokens) and tokens[end].kind == "equals" and (left := _balanced_tail(side)):
            previous = left, tokens[max(0, index - 6) : index] if left == side else [], end
        index = end


def _side(tokens: list[Token], start: int) -> tuple[list[Token], int]:
    """The longest expression at `start`, with labels folded into their operands, and the index after it."""
    side: list[Token] = []
    complete, end, depth = 0, start, 0
    for index in range(start, len(tokens)):
        token = tokens[index]
        last = side[-1] if side else None
        if last is None or last.kind not in _ENDS_OPERAND:
            if token.kind not in ("number", "open", "root") and not _is_sign(tokens, index, last):
                break
            side.append(token)
        elif _takes_part_of(side, tokens, index):
            side.append(Token("operator", token.start, token.end, "*"))
        elif token.kind == "word":
            if token.symbol in words("clause") or len(last.label) == LONGEST_LABEL:
                break
            last.label.append(token.symbol)
        elif (
            token.kind == "operator"
            or (token.kind == "close" and depth)
            or (token.kind == "postfix" and not last.label)
        ):
            side.append(token)
        elif not last.label and _is_juxtaposed(side, token):
            side += [Token("operator", last.end, token.start, "*"), token]
        else:
            break
        depth += (token.kind == "open") - (token.kind == "close")
        if side[-1].kind in _ENDS_OPERAND:
            complete, end = len(side), index + 1
    # A run of brackets that leads nowhere is passed over whole, to keep the scan linear.
    if not complete and len(side) > 1:
        for token in tokens[start : start + len(side)]:
            token.kind = "junk"
    return side[:complete], end


def _is_sign(tokens: list[Token], index: int, last: Token | None) -> bool:
    """A minus that belongs to the number after it, and does not subtract from a variable before it."""
    token, after = tokens[index], tokens[index + 1 : index + 2]
    if token.kind != "operator" or token.symbol != "-" or not after or after[0].kind not in ("number", "open"):
        return False
    if last is not None:
        return True
    before = tokens[index - 1] if index else None
    if token.end - token.start > 1:
        return before is None or before.kind in ("equals", "stop")
    return after[0].start == token.end and (
        before is None
        or before.kind in ("equals", "stop", "open")
        or (before.kind == "word" and len(before.symbol) > 1 and before.end < token.start)
    )


def _takes_part_of(side: list[Token], tokens: list[Token], index: int) -> bool:
    """The "of" in "15% of 200" and "2/3 of 60"."""
    last = side[-1]
    if tokens[index].symbol != "of" or last.label or not last.number:
        return False
    is_fraction = len(side) > 2 and side[-2].symbol == "/" and side[-3].end + 1 == last.start
    follows = index + 1 < len(tokens) and tokens[index + 1].kind in ("number", "open")
    return follows and (last.number.percent or last.number.fractional or is_fraction)


def _is_juxtaposed(side: list[Token], token: Token) -> bool:
    """A product with no sign: "2(3 + 4)", "(1/2) 80". In "(1) 3 + 4" the bracket only numbers the line."""
    if token.kind == "open":
        return True
    return (
        side[-1].kind == "close" and token.kind == "number" and (side[-1].end == token.start or side[-3].kind != "open")
    )


def _balanced_head(side: list[Token]) -> list[Token]:
    depth = end = 0
    for index, token in enumerate(side):
        depth += (token.kind == "open") - (token.kind == "close")
        if not depth and token.kind in _ENDS_OPERAND:
            end = index + 1
    return side[:end]


def _balanced_tail(side: list[Token]) -> list[Token]:
    opened: list[int] = []
    for index, token in enumerate(side):
        if token.kind == "open":
            opened.append(index)
        elif token.kind == "close":
            opened.pop()
    return side[opened[-1] + 1 :] if opened else side
