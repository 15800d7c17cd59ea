"""A generated contract-extraction operation."""
