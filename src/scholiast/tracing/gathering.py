"""Asking the sources about a word, then about its ancestors: one round a generation."""

from collections.abc import Callable, Iterable, Sequence

from scholiast.engine import Call, Plan, Run
from scholiast.records.trace import Testimony
from scholiast.sources import starter
from scholiast.sources.starter.packing import key_of
from scholiast.tracing import english, resolving
from scholiast.tracing.dossier import Dossier, Witness, Word, headwords, is_followed

MAX_GENERATIONS = 8
MAX_WORDS = 200
"""The most words asked about for one answer."""

Testimonies = Call[Sequence[Testimony]]


def _leads(witness: Witness) -> Iterable[Word]:
    """The ancestors whose own entries the merge may want."""
    for term in witness.ancestors:
        code, form = term.language_code, term.form
        if is_followed(code, form):
            yield from ((code, headword) for headword in headwords(code, form))
            if code == "en" and form.endswith(("ed", "ing", "s")):
                yield from ((code, guess.lemma) for guess in english.lemma_guesses(form))


def collect(dossier: Dossier, code: str, query: str, consult: Callable[[list[Word]], None]) -> None:
    """Have `consult` fill the dossier with all that merging the query's histories can use."""
    asked: set[Word] = set()
    followed: set[Word] = set()

    def ask(words: Iterable[Word]) -> None:
        new = {key: word for word in reversed(list(words)) if (key := key_of(*word)) not in asked}
        if batch := list(new.values())[::-1][: max(0, MAX_WORDS - len(asked))]:
            asked.update(new)
            consult(batch)

    def about(words: Iterable[Word]) -> list[Witness]:
        return [witness for word in words for witness in dossier.about(*word)]

    generation = [(code, form) for form in resolving.candidates(code, query)]
    ask(generation)
    if not any(witness.descents for witness in about(generation)):
        generation += [(code, lemma) for witness in about(generation) if (lemma := witness.testimony.lemma)]
        generation += [(code, form) for form in resolving.respellings(code, query)]
        ask(generation)
    for _ in range(MAX_GENERATIONS):
        followed.update(key_of(*word) for word in generation)
        witnesses = about(generation)
        leads = dict.fromkeys(word for witness in witnesses for word in _leads(witness))
        generation = [word for word in leads if key_of(*word) not in followed]
        ask(generation + [("en", headword) for witness in witnesses for headword in witness.testimony.see])
        if not generation:
            break


def _calls_for(run: Run, words: list[Word]) -> list[Testimonies]:
    """Each enabled source's call. A later one supersedes an earlier copy of the same source."""
    return [starter.fetch.call(words=words)]


def gather(run: Run, code: str, query: str, extra: Sequence[Testimonies] = ()) -> list[Testimonies]:
    """Run the rounds, and return their calls. `extra` are calls about the query alone, such as a pasted entry's."""
    dossier = Dossier()
    made: list[Testimonies] = []

    def consult(words: list[Word]) -> None:
        calls = _calls_for(run, words) + ([] if made else list(extra))
        run.execute(Plan.of(*calls))
        for call in calls:
            dossier.add(call.id, run.result(call) or ())
        made.extend(calls)

    collect(dossier, code, query, consult)
    return made
