"""What texts, calls and pages share, with no I/O: requests, replies, offers, and what each player is owed."""
