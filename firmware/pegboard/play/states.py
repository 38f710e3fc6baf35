"""The referee's states. docs/architecture.md has a diagram of them."""

# Before the game.
SETTING_UP = "setting-up"
CHOOSING = "choosing"  # the board was filled, so the next hole emptied is the start
BEFORE = (SETTING_UP, CHOOSING)

# Looking for a move that nobody saw made.
RESUMING = "resuming"  # after a power cut, a fault or the menu: it will need OK
ACCEPTING = "accepting"  # after that OK
UNSEEN = (RESUMING, ACCEPTING)

# Reading hands.
PLAYING = "playing"
ASTRAY = "astray"  # a peg is out of place, and the players have heard so
ENDING = "ending"  # the game has just ended, and its last move may yet be put back
RECORDING = (PLAYING, ASTRAY, ENDING) + UNSEEN
MENDING = "mending"  # a wrong move has been called: only its own peg may make a move instead
READING = RECORDING + (MENDING,)

# Only the exact position will do, since rebuilding it passes through legal moves and take-backs.
SPILT = "spilt"  # OK ends this one
UNDONE = "undone"  # the pegs still show the move that was taken back
EXACT = (SPILT, UNDONE, MENDING)

OVER = "over"
