"""The open audits as blank forms for annotators."""
