"""Run a lesson's checks on a student's program, on the headless host.

`suite` loads checks.py and runs it; `single` runs one check, which sees the program as a `trial`'s
`work`, and may use `tools`. Running changes the interpreter (streams, `open`, `input`), so do it
only in a disposable one: the child process of `__main__`, or a browser's worker.
"""
