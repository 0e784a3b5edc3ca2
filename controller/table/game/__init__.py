"""The open game and the saved ones, their seats, and what may be undone from where."""
