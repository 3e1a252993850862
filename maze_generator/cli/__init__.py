"""The `py5` and `maze` commands: arguments in, messages out."""
