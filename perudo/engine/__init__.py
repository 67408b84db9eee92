"""The rules, with no I/O: a game and a move give a new game and events, or a refusal."""
