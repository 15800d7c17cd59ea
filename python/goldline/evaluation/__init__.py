"""Scores rules and data sets held as Python objects."""
