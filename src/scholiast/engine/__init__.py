"""Tools, plans and runs. The call that does the work writes the history."""

from scholiast.engine.plan import Plan
from scholiast.engine.run import Run
from scholiast.engine.tools import Call, Context, Tool, tool

__all__ = ["Call", "Context", "Plan", "Run", "Tool", "tool"]
