"""Turns files and data frames into the input tables."""
