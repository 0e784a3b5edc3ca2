"""Phrases: a whole move, a question or a command in the player's own words."""
