"""Ancient Greek: stems and endings checked against known headwords, with simplemma's table of forms."""
