"""The controls of a run (pause, step, restart), and the panel of its stack and variables."""
