"""From a file, however it was saved, to Python code: Python 2, knobs, size() and tabs."""
