"""The course's exercise: `exercise` writes it, and `marking` checks students' folders.

The `checks` run a student's code, so they run in a child process, which returns a `verdict`.
`web` puts the exercise and its checks in one page.
"""
