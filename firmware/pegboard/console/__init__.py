"""The commands that a computer can send over USB."""
