"""What leaves the table: speech for the room and for each seat, and JSON for phones."""
