"""Turns a photo, or a USB camera's frame, into the words that are printed in it."""
