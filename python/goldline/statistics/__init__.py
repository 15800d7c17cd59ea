"""What the Python models compute."""
