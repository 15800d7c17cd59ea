"""HTML and Markdown that display the marts."""
