"""The team's report: one page that leads from each figure to the values behind it."""
