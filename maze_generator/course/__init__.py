"""The course's exercise, and its checks.

In the command's own process, `exercise` writes the files, `marking` has each folder checked, and
`report` prints each `verdict`. The package `judge` runs a student's code, in a child process.
"""
