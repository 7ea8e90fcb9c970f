import json

import pytest

from scholiast import InputError, gloss, lookup, review_text, trace, verify
from scholiast.render.as_json import json_line

JOBS = {
    "trace": lambda: trace("perfidy"),
    "lookup": lambda: lookup("lupus"),
    "gloss": lambda: gloss("arma virumque"),
    "review": lambda: review_text('We recieve it, and 2 + 2 = 5. The word "cat" comes from Hindi.'),
}


def changes(tmp_path, job, tamper=lambda report: None):
    report = json.loads(json_line(JOBS[job]()))
    tamper(report)
    (tmp_path / "report.json").write_text(json.dumps(report), encoding="utf-16")
    (verification,) = verify(tmp_path / "report.json")
    assert verification.held["step"]
    return {change.check for change in verification.changes}


@pytest.mark.parametrize("job", JOBS)
def test_an_untouched_answer_holds(tmp_path, job):
    assert changes(tmp_path, job) == set()


def test_a_raised_grade_is_found(tmp_path):
    assert "confidence" in changes(
        tmp_path, "trace", lambda r: r["histories"][0]["stages"][1].update(confidence="high")
    )


def test_a_changed_quote_is_found(tmp_path):
    assert "quote" in changes(tmp_path, "review", lambda r: r["comments"][0]["highlight"].update(quotedText="other"))


def test_a_step_that_now_gives_another_result_is_found(tmp_path):
    assert "step" in changes(tmp_path, "lookup", lambda r: r["steps"][0].update(digest="0" * 24))


def test_a_file_that_is_no_report_is_refused(tmp_path):
    (tmp_path / "a.json").write_text('{"name": "a"}')
    with pytest.raises(InputError, match="no answer"):
        verify(tmp_path / "a.json")
