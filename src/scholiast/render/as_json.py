"""Records as JSON text."""

import msgspec


def json_line(record: object) -> str:
    return _safe(msgspec.json.encode(record))


def json_document(record: object) -> str:
    return _safe(msgspec.json.format(msgspec.json.encode(record)))


def _safe(data: bytes) -> str:
    # JSON allows these raw, but they would split a line for some readers, or drive a terminal.
    text = data.decode()
    for character in "\x85\x9b\x9d\u2028\u2029":
        text = text.replace(character, f"\\u{ord(character):04x}")
    return text + "\n"
