"""What an input means: the queue, scans, keys, typed lines and menus."""
