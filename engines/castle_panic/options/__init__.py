"""The optional rules. Each is an `Addon`, and catalog.py lists them."""
