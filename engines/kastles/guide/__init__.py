"""What the table says when asked."""
