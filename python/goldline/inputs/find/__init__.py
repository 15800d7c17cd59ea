"""Step 1: which files and objects hold which table."""
