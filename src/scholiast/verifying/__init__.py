"""Rechecking a saved answer: its quotes, its grades and its steps."""
