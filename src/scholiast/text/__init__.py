"""Scripts, spellings, languages and spans."""
