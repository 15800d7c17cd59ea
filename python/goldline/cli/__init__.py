"""The goldline command."""
