"""Gathering testimony about a word, merging it into histories, and grading them."""
