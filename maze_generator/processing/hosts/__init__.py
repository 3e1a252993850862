"""Where an engine runs: in py5's window, or with no picture at all."""
