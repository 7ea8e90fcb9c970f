"""`batch review` on one worker and on two, as local processes and as a Dask cluster on this machine."""

import os
import tempfile
from pathlib import Path
from unittest.mock import patch

from benchmarks.measure import SCHOLIAST, fresh_home, measure, report
from benchmarks.review import distinct_sentences, paragraphs

DOCUMENTS = 600
PARAGRAPHS_A_DOCUMENT = 12


def main(data: Path | None) -> None:
    from distributed import LocalCluster

    with fresh_home() as home, tempfile.TemporaryDirectory() as name:
        (corpus := Path(name, "corpus")).mkdir()
        blocks = paragraphs(distinct_sentences(data), 10**8)
        for number in range(DOCUMENTS):
            text = "\n\n".join(next(blocks) for _ in range(PARAGRAPHS_A_DOCUMENT))
            (corpus / f"{number:04}.txt").write_text(text, encoding="utf-8")
        measure([*SCHOLIAST, "review", *sorted(corpus.iterdir())[:60]], home)  # Builds the indexes.

        def rate(*options: str) -> float:
            command = [*SCHOLIAST, "batch", "review", corpus, "-o", Path(name, "out"), "--restart", "--no-cache"]
            return DOCUMENTS / measure([*command, *options], home).wall

        def on_cluster(workers: int) -> float:
            local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
            with (
                patch.dict(os.environ, home),
                LocalCluster(n_workers=workers, threads_per_worker=1, **local) as cluster,
            ):
                return rate("--scheduler", cluster.scheduler_address)

        for kind, run in (("local", lambda workers: rate("--workers", str(workers))), ("Dask", on_cluster)):
            one, two = run(1), run(2)
            report(f"batch: one {kind} worker, documents of 1,000 words", one, "docs/s")
            report(f"batch: two {kind} workers against one", two / one, "times", at_least=1.6)
        size = sum(path.stat().st_size for path in Path(name, "out").glob("*.jsonl"))
        report("batch: output for a document", size / DOCUMENTS / 1000, "kB")
