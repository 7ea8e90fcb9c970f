"""`scholiast doctor`."""

import click

from scholiast.api.doctor import diagnose
from scholiast.cli.options import output_options, settings_options
from scholiast.cli.output import FINE, SOURCE_FAILED, console_on, destination, write_json
from scholiast.records.settings import Settings


@click.command("doctor")
@output_options("text", "json")
@settings_options("online")
def command(output_format: str, output: str | None, settings: Settings) -> int:
    """Say what is installed, and how to mend what is not.

    \b
    Examples:
      scholiast doctor
      scholiast doctor --format json
    """
    diagnosis = diagnose(settings)
    with destination(output) as stream:
        if output_format == "json":
            write_json(stream, [diagnosis], "json")
        else:
            from scholiast.render.library import diagnosis_view

            console_on(stream).print(diagnosis_view(diagnosis))
    parts = (*diagnosis.installation, *diagnosis.data_sets, *diagnosis.backends)
    return SOURCE_FAILED if any(part.state == "broken" for part in parts) else FINE
