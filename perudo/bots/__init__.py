"""The computer players, with no I/O: a player's view gives a move. Also the arena, where they play each other."""
