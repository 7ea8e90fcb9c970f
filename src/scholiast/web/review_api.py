"""The JSON routes of reviews."""

import asyncio
from datetime import date
from typing import Literal

import msgspec
from litestar import delete, get, post, put

from scholiast.records.base import Record
from scholiast.records.review import Review
from scholiast.web.desk import Desk, Submission, Ticket
from scholiast.web.problems import problems
from scholiast.web.saved import Decisions, Listing


class Draft(Record, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """`name` labels the document, and its suffix gives the format unless `format` does. It is never opened."""

    text: str
    name: str = "draft"
    format: Literal["text", "markdown", "html"] | None = None
    plugins: list[str] = msgspec.field(default_factory=list)
    today: date | None = None


class ReviewState(Record, frozen=True, kw_only=True):
    """While `pending`, `plugin` is at work and `done` of `total` have finished."""

    id: str
    status: Literal["pending", "finished", "failed"]
    plugin: str | None = None
    done: int = 0
    total: int = 0
    error: str | None = None
    is_saved: bool = False
    decisions: Decisions = msgspec.field(default_factory=Decisions)
    review: Review | None = None


def _submission(draft: Draft) -> Submission:
    return Submission(draft.text, draft.name, draft.format, tuple(draft.plugins), draft.today)


def _state(ticket: Ticket, desk: Desk) -> ReviewState:
    if result := ticket.result:
        is_saved = ticket.id in desk.saved
        return ReviewState(
            id=ticket.id, status="finished", is_saved=is_saved, decisions=result.decisions, review=result.review
        )
    if ticket.error:
        return ReviewState(id=ticket.id, status="failed", error=str(ticket.error))
    plugin, done, total = ticket.progress or (None, 0, 0)
    return ReviewState(id=ticket.id, status="pending", plugin=plugin, done=done, total=total)


@post("/review", status_code=200, responses=problems(400, 413, 429))
async def review(data: Draft, desk: Desk) -> Review:
    """Review a text, and answer when that is done."""
    ticket = await asyncio.wrap_future(desk.hand_in(_submission(data))[1])
    desk.forget(ticket)
    if ticket.result is None:
        raise ticket.error or RuntimeError("a settled ticket has a result or an error")
    return ticket.result.review


@post("/reviews", status_code=202, responses=problems(400, 413, 429))
async def start_review(data: Draft, desk: Desk) -> ReviewState:
    """Start a review, and answer at once with the id by which to follow it."""
    return _state(desk.hand_in(_submission(data))[0], desk)


@get("/reviews", sync_to_thread=True)
def saved_reviews(desk: Desk) -> list[Listing]:
    """The saved reviews, newest first."""
    return desk.saved.listings()


@get("/reviews/{review_id:str}", sync_to_thread=True, responses=problems(400, 404))
def review_state(review_id: str, desk: Desk) -> ReviewState:
    """A review's progress, or its result."""
    return _state(desk.ticket(review_id), desk)


@put("/reviews/{review_id:str}/decisions", status_code=204, sync_to_thread=True, responses=problems(400, 404, 413))
def decide(review_id: str, data: Decisions, desk: Desk) -> None:
    """Say which fixes are accepted and which comments are dismissed."""
    desk.decide(review_id, data)


@post("/reviews/{review_id:str}/save", status_code=204, sync_to_thread=True, responses=problems(400, 404))
def save_review(review_id: str, desk: Desk) -> None:
    """Keep a finished review, with its evidence and decisions, until it is deleted."""
    desk.save(review_id)


@delete("/reviews/{review_id:str}", sync_to_thread=True, responses=problems(400, 404))
def delete_review(review_id: str, desk: Desk) -> None:
    """Delete a review, saved or not."""
    desk.discard(review_id)


ROUTES = [review, start_review, saved_reviews, review_state, decide, save_review, delete_review]
