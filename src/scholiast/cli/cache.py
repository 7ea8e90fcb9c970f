"""`scholiast cache`."""

import click

from scholiast.api import library
from scholiast.api.settings import load_settings
from scholiast.cli.options import output_options
from scholiast.cli.output import console_on, destination, tell, write_json


@click.group("cache")
def command() -> None:
    """Inspect or empty the cache of results and fetched pages.

    \b
    Examples:
      scholiast cache info
      scholiast cache clear
    """


@command.command("info")
@output_options("text", "json")
def info(output_format: str, output: str | None) -> None:
    """Show where the cache is and what it holds.

    \b
    Examples:
      scholiast cache info --format json
    """
    found = library.cache_info(load_settings())
    with destination(output) as stream:
        if output_format == "json":
            write_json(stream, [found], "json")
        else:
            from scholiast.render.library import cache_view

            console_on(stream).print(cache_view(found), soft_wrap=True)


@command.command("clear")
def clear() -> None:
    """Empty the cache. Data sets, settings and saved reviews stay.

    \b
    Examples:
      scholiast cache clear
    """
    library.clear_cache(load_settings())
    tell("The cache is empty.")
