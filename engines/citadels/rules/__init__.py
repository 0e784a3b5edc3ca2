"""The rules: what is legal, and what comes of it."""
