"""Makes the files that are committed: the puzzles and their pars, the pictures and the leaflet."""
