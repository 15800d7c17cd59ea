"""Typed cells: what a decoder or a shape hands over, as a grid of text and value_type."""
