"""The whole lesson in one page, on the browser's host.

`export` writes it. In the browser, the scripts of `page` edit and keep the student's files, and
start a `worker` to check them or to read a zip.
"""
