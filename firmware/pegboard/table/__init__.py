"""The game on the board and whose it is, what the buttons mean, the cues and the status."""
