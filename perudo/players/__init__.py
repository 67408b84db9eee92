"""What we know of one person, with no I/O: name, preferences, consent, PIN and record."""
