"""One spelling for each Sanskrit lemma, where authorities differ: Whitney's roots, and mad rather than asmad."""

import tomllib
from functools import cache
from importlib.resources import files

_WHITNEY_VOWELS = str.maketrans("eEoF", "AAAf")


@cache
def _stems() -> dict[str, str]:
    return tomllib.loads(files(__package__).joinpath("sanskrit_lemmas.toml").read_text(encoding="utf-8"))


def heritage_lemma(stem: str) -> str:
    """A stem or root as Heritage names it (SLP1, perhaps with a homograph number), as we do."""
    name = stem.partition("#")[0]
    return _stems().get(name, name)


def whitney_root(root: str) -> str:
    """Whitney writes gā and tṛ where the Indian grammarians write gai and tṝ."""
    return root[:-1] + root[-1:].translate(_WHITNEY_VOWELS)
