"""The controls of a run (pause, step, restart), and the panel in which a run is watched."""
