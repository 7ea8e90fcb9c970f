import json
import os
import subprocess
import sys
from pathlib import Path

import docx
import jsonschema
import pytest
from selectolax.lexbor import LexborHTMLParser

from tests.support.documents import word_file

HOSTILE = "😀 We recieve <script>alert(1)</script> \x1b[31m red %0A\n::set-output name=a::b and 2 + 2 = 5.\n"


@pytest.fixture
def draft(tmp_path):
    (tmp_path / "draft.txt").write_text(HOSTILE, encoding="utf-8")
    return "draft.txt"


def test_the_excerpt_has_line_column_and_underline_and_no_escape(cli, draft):
    done = cli("review", draft, "--explain")
    assert done.returncode == 1 and "draft.txt:1:6: error" in done.stdout and "^^^^^^^" in done.stdout
    assert "checkMath" in done.stdout and "\x1b" not in done.stdout


def test_a_draft_cannot_add_a_workflow_command(cli, draft):
    lines = cli("review", draft, "--format", "github").stdout.splitlines()
    assert lines and all(line.startswith(("::error file=", "::warning file=", "::notice file=")) for line in lines)


def test_the_report_is_one_page_whose_text_stays_text(cli, draft):
    page = LexborHTMLParser(cli("review", draft, "--format", "html").stdout)
    assert "<script>alert(1)</script>" in page.body.text()
    assert not any("alert" in script.text() for script in page.css("script")) and not page.css("[src], link[href]")


def test_sarif_names_its_rules_and_regions(cli, draft):
    log = json.loads(cli("review", draft, "--format", "sarif").stdout)
    (run,) = log["runs"]
    assert {result["ruleId"] for result in run["results"]} <= {rule["id"] for rule in run["tool"]["driver"]["rules"]}
    region = run["results"][0]["locations"][0]["physicalLocation"]["region"]
    assert (log["version"], region["startColumn"]) == ("2.1.0", 6 if run["columnKind"] == "unicodeCodePoints" else 7)


@pytest.mark.external
def test_sarif_validates(cli, draft):
    if not (schema := os.environ.get("TEST_SARIF_SCHEMA")):
        pytest.skip("needs OASIS's schema of SARIF 2.1.0 at TEST_SARIF_SCHEMA")
    jsonschema.validate(
        json.loads(cli("review", draft, "--format", "sarif").stdout), json.loads(Path(schema).read_text())
    )


def test_word_comments_stand_on_the_right_words(cli, tmp_path):
    (tmp_path / "a.docx").write_bytes(word_file(["😀 We rec", "ieve it daily."]))
    cli("review", "a.docx", "--format", "docx", "--output", "b.docx")
    copy = docx.Document(tmp_path / "b.docx")
    assert "receive" in next(iter(copy.comments)).text and copy.paragraphs[0].text == "😀 We recieve it daily."
    inside = "//w:commentRangeStart/following-sibling::w:r[following-sibling::w:commentRangeEnd]/w:t/text()"
    assert "".join(copy.element.xpath(inside)) == "recieve"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_fix_makes_only_sure_fixes_and_keeps_the_encoding_and_line_ends(cli, tmp_path, encoding):
    text, file = "The café will recieve it.\r\nAlso 2 + 2 = 5.\r\n", tmp_path / "a.txt"
    file.write_bytes(text.encode(encoding))
    assert "receive" in cli("review", "a.txt", "--diff").stdout and file.read_bytes() == text.encode(encoding)
    cli("review", "a.txt", "--fix")
    assert file.read_bytes() == text.replace("recieve", "receive").encode(encoding)


def test_ignore_comments_word_lists_and_rules_silence_comments(cli, tmp_path):
    (tmp_path / "a.md").write_text("<!-- scholiast-ignore -->\nWe recieve it.\n\nWe beleive that 2 + 2 = 5.\n")
    (tmp_path / "words.txt").write_bytes("Beleive\r\n".encode("utf-16"))
    (tmp_path / "scholiast.toml").write_text('[review]\nword-lists = ["words.txt"]\n')
    assert [c["source"] for c in json.loads(cli("review", "a.md", "--format", "json").stdout)["comments"]] == ["math"]
    assert cli("review", "a.md", "--disable", "math/arithmetic").returncode == 0


def test_a_bad_file_among_good_ones_is_named_and_the_rest_go_on(cli, draft):
    done = cli("review", "missing.md", draft)
    assert done.returncode == 2 and "missing.md" in done.stderr and "recieve" in done.stdout


def test_watch_reviews_again_after_a_change(tmp_path):
    (tmp_path / "a.md").write_text("We recieve it.\n")
    command = [sys.executable, "-m", "scholiast", "review", "a.md", "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as watching:
        try:
            assert any("1 error" in line for line in watching.stdout)
            (tmp_path / "a.md").write_text("We beleive it now.\n")
            assert any("believe" in line for line in watching.stdout)
        finally:
            watching.kill()
