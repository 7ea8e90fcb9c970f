"""Lookups, glossed texts and plans, for terminals, pages and spreadsheets."""
