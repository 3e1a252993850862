"""Turn a sketch's files into Python code: encodings, Python 2, knobs, size() and tabs."""
