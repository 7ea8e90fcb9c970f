"""A plan is a static DAG of calls."""

from collections.abc import Container, Iterable
from typing import Any

from scholiast.engine.fingerprint import fingerprint
from scholiast.engine.tools import Call


def closure(goals: Iterable[Call[Any]], known: Container[str] = ()) -> list[Call[Any]]:
    """The goals and all that they need, inputs first, leaving out the `known` ids."""
    ordered: dict[str, Call[Any]] = {}
    pending = [(call, False) for call in reversed(list(goals))]
    while pending:
        call, expanded = pending.pop()
        if call.id in ordered or call.id in known:
            continue
        if expanded or not call.inputs:
            ordered[call.id] = call
        else:
            pending.append((call, True))
            pending.extend((needed, False) for needed in reversed(call.inputs))
    return list(ordered.values())


class Plan:
    """Calls hold their inputs, so a plan is known from its goals and cannot have a cycle."""

    def __init__(self, goals: Iterable[Call[Any]]) -> None:
        self.goals = tuple(goals)

    @classmethod
    def of(cls, *goals: Call[Any]) -> "Plan":
        return cls(goals)

    @property
    def calls(self) -> list[Call[Any]]:
        return closure(self.goals)

    @property
    def edges(self) -> list[tuple[str, str]]:
        """Pairs of call ids; the first of each runs first."""
        return [(needed.id, call.id) for call in self.calls for needed in call.inputs]

    @property
    def hash(self) -> str:
        """The same for the same work, whatever the order of the goals. A call's id covers its parameters and inputs."""
        return fingerprint(sorted((call.id, call.tool.version, call.endpoint or "") for call in self.calls))
