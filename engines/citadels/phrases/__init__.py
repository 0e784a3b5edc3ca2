"""What players say to the table: the words, the moves that they make, and the questions."""
