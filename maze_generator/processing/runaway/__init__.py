"""Stop a program that never ends. Work is counted, not timed, so every machine agrees.

There is one `counter`. The checker feeds it from code that `iterations` has rewritten, and the
panel from a tracer, once its recording is full.
"""
