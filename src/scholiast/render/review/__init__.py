"""Reviews as terminal text, SARIF, GitHub annotations, a web page and Word comments."""
