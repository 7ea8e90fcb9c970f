import os

import pytest

from scholiast import lookup
from scholiast.api.library import add_data
from tests.support.cases import each_case

LANMAN = """<L>1<pc>111-a<k1>kfzRa<k2>kfzRa/
{@kṛṣṇá,@}¦ {%<ab>a.</ab>%} black.
<LEND>
"""


@pytest.mark.parametrize("spelling", ["कृष्ण", "kṛṣṇa", "kfzRa", "kRSNa", "k.r.s.na", "krishna"])
def test_every_usual_spelling_reaches_the_entry(tmp_path, spelling):
    (tmp_path / "lan.txt").write_text(LANMAN, encoding="utf-8")
    add_data("lanman", source=tmp_path / "lan.txt")
    first = lookup(spelling, lang="san").candidates[0]
    assert (first.lemma, first.encodings["devanagari"]) == ("kṛṣṇa", "कृष्ण")
    assert "black" in first.senses[0].gloss and first.ipa_convention


def test_with_nothing_added_the_answer_names_the_command_that_adds_the_rest():
    answer = lookup("धर्म")
    assert answer.candidates[0].lemma == "dharma"
    assert any("data add sanskrit-forms" in (gap.remedy or "") for gap in answer.gaps)


@pytest.mark.parametrize(("name", "file"), [("lanman", "lan.txt"), ("mw", "mw-part.txt"), ("mw", "records-2015.xml")])
def test_the_cologne_formats_are_read(shared, cli, name, file):
    done = cli("data", "add", name, "--from", shared / "samples" / "cdsl" / file)
    assert done.returncode == 0 and "entries" in done.stdout


@pytest.mark.external
@each_case("lookup", lambda case: case["lang"] == "san")
def test_hard_case(case, monkeypatch):
    if not (home := os.environ.get("TEST_SANSKRIT_HOME")):
        pytest.skip("needs a home with sanskrit-forms and lanman added, at TEST_SANSKRIT_HOME")
    monkeypatch.setenv("SCHOLIAST_HOME", home)
    lemmas = [candidate.lemma for candidate in lookup(case["form"], lang="san").candidates]
    assert "first" not in case or lemmas[0] == case["first"]
    assert set(case.get("also", ())) <= set(lemmas)
