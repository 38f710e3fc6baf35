"""What can happen at the table. The tunes and the saves are tables over these names.

A game's result, such as "solved", is an event too, and so is the name of a button in the menu.
"""

SET_UP = "setup"  # a game waits for its starting layout
BEGIN = "begin"
MOVE = "move"
BACK = "back"  # moves were taken back
WRONG = "wrong"  # a peg is out of place
MISTAKE = "mistake"  # a wrong move is called
MENDED = "mended"
HELD = "held"  # from now on only the exact position will do
RELEASED = "released"  # and now it stands
UPHELD = "upheld"  # what looked like taking a move back was tidying up, or a spill
REFUSE = "refuse"
HELPED = "helped"  # the coach has been used in this game
NEW_BEST = "new-best"
NEW_SETTINGS = "new-settings"
NEW_WIRING = "new-wiring"
PRAISE = "praise"  # for a new best, once the ending has had its tune
BEATEN = "beaten"  # by the board
REMIND = "remind"  # OK has been awaited for some seconds
HOLD = "hold"  # a button has been held
HINT = "hint"
LOST = "lost"  # the coach has proved that the game cannot be won
