"""Reviewing a draft: documents become prose, plugins find faults, and one builder makes the comments."""
