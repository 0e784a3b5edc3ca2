"""The menus for tagging a box, mending its tags and sorting its pieces."""
