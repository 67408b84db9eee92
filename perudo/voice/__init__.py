"""The call as a state machine, with no I/O: `listening` reads the keys, and `speaking` words what comes next."""
