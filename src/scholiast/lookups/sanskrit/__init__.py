"""The Sanskrit analyser."""
