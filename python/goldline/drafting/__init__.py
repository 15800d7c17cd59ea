"""Drafts field specs for a user to edit."""
