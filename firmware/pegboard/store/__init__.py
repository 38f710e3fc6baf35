"""All that is on flash: the format, the settings, records, games and own puzzles."""
