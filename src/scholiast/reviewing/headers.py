"""Quoting a draft in the header of a comment."""

LONGEST_QUOTE = 70


def shortened(text: str) -> str:
    """On one line, and cut at a word if it is long."""
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE].rpartition(" ")[0].rstrip(",;:") + "…"
