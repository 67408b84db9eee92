"""What builds the computer players' data, and checks an install. None of it ships in the wheel."""
