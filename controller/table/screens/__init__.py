"""What a screen needs beyond the game's prompt: seats, saved games, marks, tags and settings."""
