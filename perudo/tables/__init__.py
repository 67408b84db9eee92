"""Seats, hosting, house rules and deadlines, with no I/O: a table, a command and the time give a table and events."""
