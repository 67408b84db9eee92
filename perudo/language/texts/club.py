"""A club's texts, which name the words to send."""

from perudo.language.catalogue import N_

COMMANDS = N_("GATHER tells the club that a game is on. STANDINGS shows its season.")
AFTER_A_GAME = N_("Text AGAIN for a rematch, or STANDINGS.")
ALONE = N_("GATHER tells the members that a game is on.")
