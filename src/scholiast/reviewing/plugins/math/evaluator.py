"""Exact arithmetic on a small grammar. Text is parsed, never run, and every cost is bounded before it is paid."""

import math
import re
from fractions import Fraction

MAX_TOKENS = 400
MAX_DEPTH = 20
MAX_BITS = 2048
"""The largest numerator or denominator, about 600 digits."""
MAX_FACTORIAL = 100

_ROOT_SCALE = 10**30
_TOKEN = re.compile(r"\s*([0-9]{1,80}(?:\.[0-9]{1,80})?(?![0-9])|\.[0-9]{1,80}(?![0-9])|sqrt|abs|\*\*|[-+*/^()%!])")
_SYNONYMS = str.maketrans("×·÷−", "**/-")


class Unevaluable(ValueError):
    """The expression is malformed, undefined or past a limit."""


def evaluate(expression: str) -> Fraction:
    """The value of decimals joined by `+ - * / ^`, brackets, `%`, `!`, `sqrt` and `abs`.

    Exact, but for an irrational square root, which is good to 30 decimals.
    """
    parser = _Parser(_tokens(expression.translate(_SYNONYMS).rstrip()))
    value = parser.sum(0)
    if parser.pending:
        raise Unevaluable(f"unexpected {parser.pending[-1]!r}")
    return value


def _tokens(expression: str) -> list[str]:
    tokens: list[str] = []
    position = 0
    while position < len(expression):
        if not (match := _TOKEN.match(expression, position)):
            raise Unevaluable(f"not arithmetic: {expression[position : position + 20]!r}")
        if len(tokens) == MAX_TOKENS:
            raise Unevaluable(f"more than {MAX_TOKENS} numbers and signs")
        tokens.append(match[1])
        position = match.end()
    return tokens


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self.pending = tokens[::-1]

    def take(self, *wanted: str) -> str | None:
        return self.pending.pop() if self.pending and self.pending[-1] in wanted else None

    def sum(self, depth: int) -> Fraction:
        value = self.product(depth)
        while sign := self.take("+", "-"):
            term = self.product(depth)
            value = _bounded(value + term if sign == "+" else value - term)
        return value

    def product(self, depth: int) -> Fraction:
        value = self.power(depth)
        while sign := self.take("*", "/"):
            factor = self.power(depth)
            if sign == "/" and not factor:
                raise Unevaluable("division by zero")
            value = _bounded(value * factor if sign == "*" else value / factor)
        return value

    def power(self, depth: int) -> Fraction:
        if depth > MAX_DEPTH:
            raise Unevaluable(f"nested more than {MAX_DEPTH} deep")
        if sign := self.take("-", "+"):
            value = self.power(depth + 1)
            return -value if sign == "-" else value
        if function := self.take("sqrt", "abs"):
            argument = self.atom(depth + 1)
            value = _root(argument) if function == "sqrt" else abs(argument)
        else:
            value = self.atom(depth)
        return _raise(value, self.power(depth + 1)) if self.take("^", "**") else value

    def atom(self, depth: int) -> Fraction:
        if self.take("("):
            value = self.sum(depth + 1)
            if not self.take(")"):
                raise Unevaluable("a bracket is not closed")
        elif self.pending and self.pending[-1][-1].isdigit():
            value = Fraction(self.pending.pop())
        else:
            raise Unevaluable("a number is missing")
        if self.take("!"):
            if value.denominator != 1 or not 0 <= value <= MAX_FACTORIAL:
                raise Unevaluable(f"a factorial needs a whole number up to {MAX_FACTORIAL}")
            value = Fraction(math.factorial(value.numerator))
        return value / 100 if self.take("%") else value


def _bits(value: Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _bounded(value: Fraction) -> Fraction:
    if _bits(value) > MAX_BITS:
        raise Unevaluable("the value is too large")
    return value


def _raise(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator == 2:
        base, exponent = _root(base), exponent * 2
    if exponent.denominator != 1 or (not base and exponent <= 0):
        raise Unevaluable("the power has no exact value")
    if _bits(base) * abs(exponent) > MAX_BITS:
        raise Unevaluable("the value is too large")
    return base**exponent.numerator


def _root(value: Fraction) -> Fraction:
    if value < 0:
        raise Unevaluable("the square root of a negative number")
    return Fraction(math.isqrt(value.numerator * value.denominator * _ROOT_SCALE**2), value.denominator * _ROOT_SCALE)
