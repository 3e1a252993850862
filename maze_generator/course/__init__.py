"""The course's exercise: `exercise` writes its files, and `marking` marks students' folders.

`checks` runs a student's code, in a child process that returns a `verdict`. `web` puts the exercise
and its checks in one web page.
"""
