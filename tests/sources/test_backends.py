"""Diogenes, Whitaker's program, Heritage and CLTK: on recordings, and for real where the program is at hand."""

import os
import shutil

import pytest

from scholiast import gloss, load_settings, lookup
from scholiast.api.doctor import backends
from scholiast.api.library import add_data
from tests.support.loopback import response


def from_source(items, source):
    return [item for item in items if any(evidence.source == source for evidence in item.evidence)]


@pytest.fixture
def diogenes(shared, serve):
    def replaying(name):
        recorded = (shared / "samples/diogenes/responses" / f"{name}.http").read_bytes()
        return load_settings(addresses={"diogenes": serve(lambda request: recorded).url})

    return replaying


@pytest.mark.parametrize(
    ("word", "recording", "meaning"),
    [
        ("lupus", "lat_parse_lupus_xml", "wolf"),
        ("lupus", "lat_parse_lupus", "wolf"),
        ("νόμος", "grk_parse_nomos_xml", "custom"),
        ("νόμος", "grk_parse_nomos", "custom"),
    ],
)
def test_diogenes_gives_senses_citations_and_morphology(diogenes, word, recording, meaning):
    first = lookup(word, full=True, settings=diogenes(recording)).candidates[0]
    senses = from_source(first.senses, "diogenes")
    assert any(meaning in sense.gloss for sense in senses) and any(sense.level > 1 for sense in senses)
    assert any(citation.urn for sense in senses for citation in sense.citations)
    assert from_source(first.analyses, "diogenes")[0].features["Case"] == "Nom"


def test_the_nearest_entry_is_a_miss(diogenes):
    answer = lookup("lupzzz", lang="lat", settings=diogenes("lat_parse_lupzzz"))
    assert not answer.candidates and not any(gap.requested for gap in answer.gaps)


def test_the_tables_of_diogenes_need_no_server(shared):
    add_data("diogenes", source=shared / "samples/diogenes/data")
    assert from_source(lookup("ψυχῆς").candidates[0].analyses, "diogenes")


@pytest.fixture
def words():
    if not (program := shutil.which("whitakers-words")):
        pytest.skip("needs Whitaker's Words (Debian: whitakers-words)")
    return load_settings(programs={"words": program})


@pytest.mark.parametrize(("form", "lemma"), [("amarem", "amo"), ("est", "sum"), ("virumque", "vir"), ("mihi", "ego")])
def test_the_real_words_program_agrees_and_is_one_family_with_our_tables(words, form, lemma):
    first = lookup(form, lang="lat", settings=words).candidates[0]
    assert first.lemma == lemma
    assert {item.family for analysis in from_source(first.analyses, "words") for item in analysis.evidence} == {
        "whitaker"
    }


@pytest.mark.parametrize("word", ["xyzzy", "@/etc/hostname", "--help", "a; b"])
def test_words_is_given_only_letters(words, word):
    answer = lookup(word, lang="lat", settings=words)
    assert not any(gap.requested for gap in answer.gaps)
    assert all(candidate.is_guess or len(candidate.form) < 5 for candidate in answer.candidates)


def test_doctor_tries_a_backend_that_is_named(words):
    assert {each.name: each.state for each in backends(words)}["words"] == "ready"


def assert_splits(settings):
    (form,) = gloss("dharmakṣetre", lang="san", settings=settings).forms
    assert {"dharma", "kṣetra"} <= {form.lemma, *(word.lemma for word in form.joined)} or form.lemma == "dharmakṣetra"
    assert from_source(lookup("dharmakṣetre", settings=settings).candidates[0].analyses, "heritage")


@pytest.mark.parametrize(("recording", "program"), [("json", "interface2"), ("html", "sktreader")])
def test_heritage_splits_a_compound(shared, serve, recording, program):
    body = (
        (shared / f"samples/heritage/dharmak.setre.{recording}.cgi")
        .read_bytes()
        .replace(b"\r\n", b"\n")
        .partition(b"\n\n")[2]
    )
    assert_splits(load_settings(addresses={"heritage": f"{serve(lambda request: response(body)).url}/{program}"}))


@pytest.mark.external
def test_the_real_heritage_program():
    if not (program := os.environ.get("TEST_HERITAGE_PROGRAM")):
        pytest.skip("needs Heritage's interface2 at TEST_HERITAGE_PROGRAM")
    settings = load_settings(programs={"heritage": program})
    assert_splits(settings)
    (form,) = gloss("rāmo'sti", lang="san", settings=settings).forms
    assert [form.lemma, *(word.lemma for word in form.joined)] == ["rāma", "as"]


@pytest.mark.external
def test_the_real_cltk():
    if not (python := os.environ.get("TEST_CLTK_PYTHON")):
        pytest.skip("needs a Python with cltk 1.5.0 at TEST_CLTK_PYTHON")
    claims = lookup("λόγος", settings=load_settings(programs={"cltk": python})).candidates[0].claims
    assert any(
        claim.source == "cltk" and claim.predicate == "has_pronunciation" and "gos" in claim.value for claim in claims
    )
