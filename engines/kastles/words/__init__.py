"""What the table says unasked."""
