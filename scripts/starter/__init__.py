"""The steps of rebuilding the starter library."""
