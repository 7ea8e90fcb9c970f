"""What every answer is made of: steps, evidence, credits and gaps."""

from typing import Any, Literal

import msgspec

SCHEMA_VERSION = 1

Status = Literal["ok", "absent", "failed", "skipped"]


class Record(msgspec.Struct, frozen=True, rename="camel"):
    """An immutable value whose JSON keys are camelCase."""


class Credit(Record, frozen=True):
    """A source that an answer drew on."""

    name: str
    edition: str
    licence: str
    url: str | None = None


class Evidence(Record, frozen=True, kw_only=True, omit_defaults=True):
    """One source's statement, and the step that read it. Sources that copy one another share a family."""

    source: str
    family: str
    locator: str
    url: str | None = None
    snippet: str | None = None
    step: str


class Gap(Record, frozen=True, kw_only=True):
    """Something that could not be consulted. `requested` separates a failure from an extra that was never added."""

    source: str
    reason: str
    remedy: str | None = None
    requested: bool = False
    step: str | None = None


class Step(Record, frozen=True, kw_only=True):
    """One call of one tool. `digest` fingerprints the result, which is itself left out when bulky."""

    id: str
    tool_name: str
    tool_version: str
    stage: str
    status: Status
    params: dict[str, Any]
    inputs: list[str]
    timestamp: str
    duration_ms: float
    cached: bool = False
    stale: bool = False
    note: str | None = None
    digest: str | None = None
    result: Any = None


class Usage(Record, frozen=True, kw_only=True):
    """What one answer asked of a language model. `cached` replies cost nothing, and are not among `calls`."""

    model: str
    calls: int
    cached: int
    budget: int
    input_tokens: int
    output_tokens: int


class Answer(Record, frozen=True, kw_only=True):
    """The fields that every job's answer carries."""

    schema_version: int = SCHEMA_VERSION
    steps: list[Step] = []
    sources: list[Credit] = []
    gaps: list[Gap] = []


class Health(Record, frozen=True, kw_only=True):
    """The state of one part of an installation: `off` is a choice, `broken` needs its remedy."""

    name: str
    state: Literal["ready", "off", "broken"]
    detail: str
    brings: str = ""
    licence: str = ""
    remedy: str | None = None
