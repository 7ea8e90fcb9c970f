"""Settle a claim from the reference tables. A table's silence refutes nothing."""

from collections.abc import Callable
from typing import Literal

from scholiast.records.base import Record
from scholiast.reviewing.plugins.fact_check import geography, rankings, science
from scholiast.reviewing.plugins.fact_check.assertions import Assertion
from scholiast.reviewing.plugins.fact_check.rulings import Ruling

_CHECKS: dict[str, tuple[str, Callable[[Assertion], Ruling | None]]] = {
    "symbol": ("element", science.check_symbol),
    "atomic number": ("element", science.check_atomic_number),
    "atomic weight": ("element", science.check_atomic_weight),
    "family": ("element", science.check_family),
    "state": ("element", science.check_state),
    "constant": ("constant", science.check_constant),
    "orbit": ("planet", science.check_orbit),
    "moon": ("planet", science.check_moon),
    "moon count": ("planet", science.check_moon_count),
    "capital": ("capital", geography.check_capital),
    "capital in passing": ("capital", geography.check_capital),
    "town": ("place", geography.check_town),
    "location": ("place", geography.check_location),
    "border": ("place", geography.check_border),
    "landlocked": ("place", geography.check_landlocked),
    "population": ("size", geography.check_population),
    "size": ("size", geography.check_size),
    "rank": ("superlative", rankings.check_rank),
}


class Correction(Record, frozen=True):
    start: int
    wrong: str
    right: str


class Verdict(Record, frozen=True, kw_only=True):
    verdict: Literal["supported", "contradicted"]
    topic: str
    fact: str
    source: str
    locator: str
    sure: bool
    correction: Correction | None = None


def settle(assertion: Assertion) -> Verdict | None:
    topic, check = _CHECKS[assertion.relation]
    if not (ruling := check(assertion)) or (assertion.negated and ruling.holds and not ruling.refutes_denial):
        return None
    correction = None
    if ruling.correction and not ruling.holds and not assertion.negated:
        wrong = ruling.wrong or assertion.value
        correction = Correction(assertion.value_start + assertion.value.index(wrong), wrong, ruling.correction)
    return Verdict(
        verdict="supported" if ruling.holds != assertion.negated else "contradicted",
        topic=topic,
        fact=ruling.fact,
        source=ruling.source.name,
        locator=ruling.locator,
        sure=ruling.sure,
        correction=correction,
    )
