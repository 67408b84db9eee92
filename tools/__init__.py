"""What builds and checks the computer players' data. None of it ships in the wheel."""
