"""Where a request's work is done: on the event loop when it takes a moment, and in a thread when it may wait."""

from collections.abc import Callable
from typing import TypeVar

from anyio import to_thread

from scholiast.records.settings import Settings

T = TypeVar("T")


async def one_word(settings: Settings, job: Callable[[], T]) -> T:
    """Offline, a word takes about a millisecond, and threads would only fight over the interpreter."""
    may_wait = settings.online or settings.etymonline or settings.model or settings.addresses or settings.programs
    return await to_thread.run_sync(job) if may_wait else job()
