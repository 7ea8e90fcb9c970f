"""A word's histories as a terminal tree, Markdown, diagram source and SVG."""
