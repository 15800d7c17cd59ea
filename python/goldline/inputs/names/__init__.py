"""Step 4: which header is which column or field."""
