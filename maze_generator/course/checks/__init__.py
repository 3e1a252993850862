"""Runs a student's sketch with no Java, and judges what it does.

It changes the interpreter that it runs in, so it is only for a child process: see `__main__`.
"""
