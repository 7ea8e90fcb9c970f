"""Opening a document: telling its format, decoding it, and refusing what cannot be reviewed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from scholiast.records.base import Gap
from scholiast.records.errors import InputError, LimitError
from scholiast.records.review import DocumentFormat
from scholiast.reviewing.documents.language import english_passages
from scholiast.reviewing.documents.passages import Passage, PassageWriter
from scholiast.reviewing.documents.plain import read_plain
from scholiast.text.decoding import MAX_TEXT_BYTES, decode

MOST_CHARACTERS = 20_000_000
MOST_PARAGRAPHS = 200_000

FORMATS: dict[str, DocumentFormat] = {
    **dict.fromkeys((".txt", ".text"), "text"),
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd", ".mdx", ".qmd", ".rmd"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    ".docx": "docx",
    ".pdf": "pdf",
}
"""The format that each file suffix names."""

_OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_HTML_OPENING = re.compile(r"\s*+(?:<\?xml[^>]*+>\s*+)?<(?:!doctype\s+html|html|head|body|p|div|h1|article)[\s>]", re.I)
_MARKDOWN_SIGN = re.compile(r"^(?:#{1,6} |```|~~~)|\w\]\(", re.MULTILINE)
_SURROGATE = re.compile("[\ud800-\udfff]")
_SPLIT = "Split it and review the parts."


@dataclass(frozen=True, slots=True)
class Document:
    """A text and the prose in it. `remarks` are its markup's comments; `gaps` say what could not be read."""

    name: str
    format: DocumentFormat
    text: str
    passages: Sequence[Passage]
    remarks: Sequence[tuple[int, int, str]]
    gaps: Sequence[Gap]


def open_document(content: bytes | str, name: str, format: DocumentFormat | None = None) -> Document:
    """Read a document whose format is given, or else told by its first bytes, its name or its look."""
    if len(content) > MAX_TEXT_BYTES:
        raise LimitError(f"{name} is larger than {MAX_TEXT_BYTES // 2**20} MB. {_SPLIT}")
    name = _SURROGATE.sub("\ufffd", name)
    named = format or FORMATS.get(PurePath(name).suffix.lower())
    gaps: list[Gap] = []
    if isinstance(content, bytes) and (packed := _packed_format(content, name, named)):
        format = packed
        text, writer = _extract(content, name, packed, gaps)
    else:
        text = _SURROGATE.sub("\ufffd", content if isinstance(content, str) else decode(content, name).text)
        text = text.removeprefix("\ufeff")
        _check_length(text, name)
        format = named if named in ("text", "markdown", "html") else _guessed_format(text, name)
        writer = read_markup(text, format)
    if len(writer.passages) > MOST_PARAGRAPHS:
        raise LimitError(f"{name} has more than {MOST_PARAGRAPHS:,} paragraphs. {_SPLIT}")
    passages, foreign = english_passages(writer.passages)
    if foreign:
        extent = "only its English paragraphs were reviewed" if passages else "it was not reviewed"
        reason = f"the text does not seem to be English, so {extent}"
        gaps.append(Gap(source="document", reason=reason, remedy="scholiast gloss, for Latin, Greek or Sanskrit"))
    elif not passages and text.strip():
        gaps.append(Gap(source="document", reason="it holds no prose, only code, markup or figures"))
    return Document(name, format, text, passages, writer.remarks, gaps)


def read_markup(text: str, format: DocumentFormat) -> PassageWriter:
    if format == "markdown":
        from scholiast.reviewing.documents.markdown import read_markdown

        return read_markdown(text)
    if format == "html":
        from scholiast.reviewing.documents.html import read_html

        return read_html(text)
    return read_plain(text)


def _packed_format(data: bytes, name: str, named: DocumentFormat | None) -> DocumentFormat | None:
    if data.startswith(_OLE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError(f"{name} is encrypted. Save a copy without the password and review that.")
        raise InputError(f"{name} is in an old binary Office format. Save it as .docx and review that.")
    if data.startswith(b"{\\rtf"):
        raise InputError(f"{name} is in Rich Text Format. Save it as .docx and review that.")
    if data.startswith(b"%PDF-"):
        return "pdf"
    if data.startswith(b"PK\x03\x04"):
        return "docx"
    return named if named in ("docx", "pdf") else None


def _extract(data: bytes, name: str, format: DocumentFormat, gaps: list[Gap]) -> tuple[str, PassageWriter]:
    if format == "docx":
        from scholiast.reviewing.documents.word import WordFile

        file = WordFile(data, name, MOST_CHARACTERS)
        return file.text, file.writer
    from scholiast.reviewing.documents.pdf import read_pdf

    text, writer, blank = read_pdf(data, name, MOST_CHARACTERS)
    if blank:
        pages = ", ".join(map(str, blank[:10])) + (" and more" if len(blank) > 10 else "")
        reason = f"there is no text on page{'s' * (len(blank) > 1)} {pages}"
        gaps.append(Gap(source="document", reason=reason, remedy="OCR, if the pages are scans"))
    return text, writer


def _check_length(text: str, name: str) -> None:
    if len(text) > MOST_CHARACTERS:
        raise LimitError(f"{name} has more than {MOST_CHARACTERS:,} characters. {_SPLIT}")


def _guessed_format(text: str, name: str) -> DocumentFormat:
    if _HTML_OPENING.match(text):
        return "html"
    return "markdown" if not PurePath(name).suffix and _MARKDOWN_SIGN.search(text) else "text"
