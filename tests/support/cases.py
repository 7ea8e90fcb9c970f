"""The hard cases of tests/cases, which are model-labelled, as parameters."""

import json
from pathlib import Path

import pytest


def each_case(name, keep=lambda case: True):
    lines = (Path(__file__).parents[1] / "cases" / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if keep(case)]
    return pytest.mark.parametrize("case", cases, ids=[case.get("why") or case["text"][:40] for case in cases])
