"""The installed plugins, and which of them a review runs."""

from collections.abc import Sequence
from difflib import get_close_matches

from scholiast.engine import entry_points
from scholiast.records.errors import InputError
from scholiast.records.review_settings import ReviewSettings
from scholiast.reviewing.plugin import Plugin
from scholiast.reviewing.silencing import covers

GROUP = "scholiast.plugins"


def installed() -> list[str]:
    return entry_points.names(GROUP)


def load(name: str) -> Plugin:
    """Other people's code may raise anything."""
    plugin = entry_points.load(GROUP, name)
    if not isinstance(plugin, Plugin) or plugin.name != name:
        raise TypeError(f"its entry point does not name a Plugin called {name!r}")
    return plugin


def chosen(asked: Sequence[str | Plugin]) -> list[str | Plugin]:
    """The plugins that were asked for, each once, or else all of them."""
    names = installed()
    for plugin in asked:
        if isinstance(plugin, str) and plugin not in names:
            raise InputError(
                f"There is no plugin called {plugin!r}.{_guess(plugin, names)} Installed: {', '.join(names)}."
            )
    return list({name_of(plugin): plugin for plugin in asked or names}.values())


def name_of(plugin: str | Plugin) -> str:
    return plugin if isinstance(plugin, str) else plugin.name


def check_rules(plugin: Plugin, settings: ReviewSettings) -> None:
    """Refuse a pattern that is meant for this plugin and names none of its rules: it would silently do nothing."""
    rules = [f"{plugin.name}/{rule}" for rule in plugin.rules]
    for pattern in (*settings.disable, *settings.enable):
        if pattern.startswith(f"{plugin.name}/") and not any(covers([pattern], rule) for rule in rules):
            raise InputError(
                f"There is no rule {pattern!r}.{_guess(pattern, rules)} See `scholiast review --list-rules`."
            )


def check_patterns(settings: ReviewSettings, plugins: Sequence[str | Plugin]) -> None:
    names = [*installed(), *map(name_of, plugins)]
    for pattern in (*settings.disable, *settings.enable):
        if "/" not in pattern and not any(covers([pattern], name) for name in names):
            raise InputError(f"{pattern!r} is neither a plugin nor a plugin/rule. See `scholiast review --list-rules`.")


def _guess(name: str, known: list[str]) -> str:
    return "".join(f" Did you mean {match!r}?" for match in get_close_matches(name, known, 1))
