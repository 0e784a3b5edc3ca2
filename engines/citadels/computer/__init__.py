"""The computer player, whose choices are also the hints."""
