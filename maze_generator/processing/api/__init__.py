"""Processing's names, in plain Python. What is arithmetic here equals Java's, bit for bit."""
