"""Runs the project's compiled models on an in-process DuckDB."""
