"""Documents on disk: finding them in folders, reading them, and writing fixes back."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from scholiast.records.errors import InputError, LimitError
from scholiast.records.review import Fix, Review
from scholiast.reviewing.documents.document import FORMATS, MOST_BYTES
from scholiast.reviewing.fixes import apply_fixes, compatible
from scholiast.text.decoding import decode

MOST_WORD_LIST_BYTES = 10_000_000

_FOREIGN_FOLDERS = frozenset({"node_modules", "site-packages", "venv", "__pycache__"})


def documents_in(folder: Path) -> Iterator[Path]:
    """The documents under a folder, in order. Hidden files, installed packages and Word's lock files are passed over."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in _FOREIGN_FOLDERS)
        for name in sorted(names):
            path = Path(parent, name)
            # A link may lead out of the folder, where `--fix` has no business.
            if path.suffix.lower() in FORMATS and not name.startswith((".", "~$")) and _is_own_file(path, folder):
                yield path


def _is_own_file(path: Path, folder: Path) -> bool:
    return path.is_file() and (not path.is_symlink() or path.resolve().is_relative_to(folder.resolve()))


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            # A pipe or a device has no size, and may have no end.
            data = b"" if size > most else file.read() if size else file.read(most + 1)
    except FileNotFoundError:
        raise InputError(f"{path} does not exist. Check the path.") from None
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}. Name a file that you may read.") from None
    if max(size, len(data)) > most:
        raise LimitError(f"{path} is larger than {most // 1_000_000} MB. Split it into smaller files.")
    return data


def listed_words(paths: Iterable[str]) -> Iterator[str]:
    """The entries of word lists: one a line, with `#` starting a comment."""
    for path in paths:
        try:
            text = decode(read_bytes(Path(path), MOST_WORD_LIST_BYTES), path).text
        except InputError as error:
            raise InputError(f"The word list {error.reason} Mend `word-lists` under [review].") from None
        entries = (line.partition(" #")[0].strip() for line in text.splitlines())
        yield from (entry for entry in entries if entry and not entry.startswith("#"))


class Mended(NamedTuple):
    """A file's content after its sure fixes, as bytes in its own encoding and as text."""

    data: bytes
    text: str
    fixes: list[Fix]


def mended(review: Review, original: bytes) -> Mended:
    """Make a review's sure fixes in the bytes that were reviewed. Every other byte stays as it was."""
    document = review.document
    if document.is_extracted:
        remedy = (
            "Use --format docx --output FILE for a copy with Word comments."
            if document.format == "docx"
            else "Fix its source."
        )
        raise InputError(f"{document.path} is not plain text, Markdown or HTML, so it cannot be fixed.", remedy)
    encoding = decode(original, document.path).encoding
    fixes = compatible(
        comment.fix
        for comment in review.comments
        if comment.fix and comment.fix.sure and _encodable(comment.fix.replacement, encoding)
    )
    if not fixes:
        return Mended(original, document.text, [])
    body = document.text.encode(encoding, "replace")
    if not original.endswith(body):
        raise InputError(
            f"{document.path} has bytes that are not valid {encoding}, which fixing it would lose. Save it as UTF-8."
        )
    text = apply_fixes(document.text, fixes)
    byte_order_mark = original[: len(original) - len(body)]
    return Mended(byte_order_mark + text.encode(encoding), text, fixes)


def _encodable(text: str, encoding: str) -> bool:
    return text.encode(encoding, "ignore").decode(encoding) == text


def replace_file(path: Path, original: bytes, data: bytes) -> None:
    """Swap in new content all at once, unless the file has changed since it was read."""
    target = path.resolve()
    if not target.is_file() or not os.access(target, os.W_OK):
        raise InputError(f"{path} is read-only, so it was not fixed. Make it writable, or use --diff.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".scholiast-") as folder:
            staged = Path(folder, target.name)
            with staged.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            shutil.copymode(target, staged)
            if target.read_bytes() != original:
                raise InputError(f"{path} changed during the review, so it was not fixed. Run the command again.")
            staged.replace(target)
    except OSError as error:
        raise InputError(f"{path} could not be fixed: {error.strerror}. It is unchanged; try --diff.") from None
