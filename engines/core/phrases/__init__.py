"""Understanding a phrase: from text to words, and from words to runs of answers through the real rules."""
