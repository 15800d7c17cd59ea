"""Checks a batch of extractions before any label exists."""
