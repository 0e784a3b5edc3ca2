"""Spoken phrases: the microphone, its key, and the recognizer. No sound is kept."""
