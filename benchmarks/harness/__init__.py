"""What the benchmarks and the process tests share: real servers on loopback, and people to play on them."""
