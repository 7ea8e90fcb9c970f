"""Every speed figure, beside its peers and its bar: `python -m benchmarks [--data FOLDER] [NAME...]`."""

from importlib import import_module
from pathlib import Path

import click

NAMES = ("trace", "lookup", "review", "wiktionary", "guard", "web", "batch")


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(NAMES))
@click.option("--data", type=click.Path(exists=True, file_okay=False, path_type=Path), help="Holds gold/ and samples/.")
def main(names: tuple[str, ...], data: Path | None) -> None:
    for name in names or NAMES:
        import_module(f"benchmarks.{name}").main(data)


if __name__ == "__main__":
    main()
