"""The shipped lessons. Each is a folder, as a teacher's own is: see docs/lessons.md."""
