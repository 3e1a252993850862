"""Processing's functions and constants, in plain Python. Results equal Java's, bit for bit."""
