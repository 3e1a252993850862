"""Repaint: a frame that clears and redraws mostly the same shapes costs only what changed.

The rest of the runtime knows only `recorder.Repaint`, its `around` and its `give_up`.
"""
