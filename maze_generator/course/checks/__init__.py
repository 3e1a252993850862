"""Runs a student's sketch on the headless host, and checks it step by step.

It changes the interpreter that it runs in, so it is only for a child process: see `__main__`.
"""
