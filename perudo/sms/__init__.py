"""Texts, with no I/O: reading a text into a request, and writing replies and news into a text."""
