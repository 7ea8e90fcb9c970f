"""From gathered testimony to graded histories. Pure: the same dossier always gives the same histories."""

from scholiast.engine import Context, tool
from scholiast.records.trace import History, Term, Testimony
from scholiast.tracing.dossier import Dossier
from scholiast.tracing.following import follow, take_in
from scholiast.tracing.graph import Graph
from scholiast.tracing.grounding import ground
from scholiast.tracing.homographs import Homograph
from scholiast.tracing.resolving import resolve
from scholiast.tracing.tidying import tidy

MAX_HISTORIES = 8


def merge_homograph(dossier: Dossier, homograph: Homograph) -> Graph:
    """One word's graph, not yet graded. Anything laid over it from here on is graded by the same count."""
    head = homograph.head
    graph = Graph(Term(language=head.language, language_code=head.language_code, form=head.form))
    take_in(graph, dossier, homograph, graph.root)
    follow(graph, dossier)
    tidy(graph)
    return graph


def histories_of(dossier: Dossier, code: str, query: str) -> list[History]:
    histories: list[History] = []
    seen: list[set[tuple[str, str]]] = []
    for homograph in resolve(dossier, code, query)[:MAX_HISTORIES]:
        graph = merge_homograph(dossier, homograph)
        stages = {(node.language, node.form) for node in graph.nodes}
        # A history that only repeats part of an earlier one is another use of the same word.
        repeats = any(stages <= earlier and (graph.root.language, graph.root.form) in earlier for earlier in seen)
        if len(stages) > 1 and not repeats:
            seen.append(stages if not histories or histories[0].stages[0].form == graph.root.form else set(stages))
            histories.append(ground(graph, homograph))
    return histories


@tool("trace.merge", stage="derive", merges=True)
def merge(context: Context, *gathered: list[Testimony] | None, word: str, language: str) -> list[History]:
    dossier = Dossier()
    for step, testimonies in zip(context.inputs, gathered, strict=True):
        dossier.add(step, testimonies or ())
    return histories_of(dossier, language, word)
