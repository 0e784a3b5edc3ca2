"""What each tag stands for, and the files in which tags are imported, exported and printed."""
