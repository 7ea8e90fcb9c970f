"""`scholiast completion`."""

import click
from click.shell_completion import BashComplete, FishComplete, ShellComplete, ZshComplete

SHELLS: dict[str, type[ShellComplete]] = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}


@click.command("completion")
@click.argument("shell", type=click.Choice(list(SHELLS)))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print the script that makes a shell complete commands and options.

    \b
    Examples:
      eval "$(scholiast completion bash)"
      scholiast completion fish > ~/.config/fish/completions/scholiast.fish
    """
    click.echo(SHELLS[shell](context.find_root().command, {}, "scholiast", "_SCHOLIAST_COMPLETE").source())
