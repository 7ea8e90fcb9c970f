"""Pure functions from an answer to text, pictures and files."""
