"""The publishers' own files, added and then used."""

from pathlib import Path

import pytest

from scholiast import load_settings, lookup, trace
from scholiast.api.library import add_data, data_set_names
from scholiast.api.lookups import passage
from tests.support.loopback import response


def webster_snippets(word):
    stages = trace(word).histories[0].stages
    return [item.snippet for stage in stages[1:] for item in stage.evidence if item.family == "webster"]


def test_webster_brings_its_own_words():
    if not Path("/usr/share/dictd/gcide.index").exists():
        pytest.skip("needs Debian's dict-gcide")
    assert not any(webster_snippets("perfidy"))
    add_data("webster", source="/usr/share/dictd")
    assert any("perfidia" in snippet for snippet in webster_snippets("perfidy") if snippet)


def test_webster_is_also_read_from_its_tagged_files(shared):
    assert add_data("webster", source=shared / "samples/gcide-part.tar.xz")


def test_the_middle_liddell_brings_classical_words(shared, tmp_path):
    # A home of its own, since the Greek index follows the lexicons that are added.
    settings = load_settings(home=tmp_path / "home")
    add_data("middle-liddell", source=shared / "samples/middle-liddell.tar.xz", settings=settings)
    first = lookup("μῆνιν", settings=settings).candidates[0]
    assert first.lemma == "μῆνις" and "wrath" in first.meaning and first.analyses[0].features["Gender"] == "Fem"
    assert "sing" in lookup("ἀείδω", settings=settings).candidates[0].meaning


def test_a_citation_opens_with_its_word_marked(shared):
    add_data("perseus-texts", source=shared / "samples/cts")
    senses = lookup("lupus", passages=True).candidates[0].senses
    opened = next(citation.passage for sense in senses for citation in sense.citations if citation.passage)
    assert opened.urn.endswith(":2.63")
    assert [opened.text[start:end] for start, end in opened.marks] == ["lupum", "lupus"]


def test_a_citation_opens_online(shared, serve):
    def repository(request):
        file = shared / "samples/cts/data" / request.path.partition("/data/")[2]
        return response(file.read_bytes()) if file.is_file() else response("", 404)

    settings = load_settings(online=True, addresses={"perseus": serve(repository).url})
    assert "leaena" in passage("urn:cts:latinLit:phi0690.phi001.perseus-lat1:2:63", settings=settings).passage.text


@pytest.mark.parametrize("name", data_set_names())
def test_a_wrong_file_is_refused_by_name_and_adds_nothing(cli, home, tmp_path, name):
    (tmp_path / "notes.txt").write_text("Buy milk.\n")
    done = cli("data", "add", name, "--from", "notes.txt")
    assert done.returncode == 2 and "notes.txt" in done.stderr
    assert not list(home.glob("data/*.sqlite"))
