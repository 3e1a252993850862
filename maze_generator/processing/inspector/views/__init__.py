"""The parts of the panel. Each draws a moment of a recording, and never touches the sketch."""
