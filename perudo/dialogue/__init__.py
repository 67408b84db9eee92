"""What texts and calls share, with no I/O: requests, replies, number words, and which news matters to whom."""
