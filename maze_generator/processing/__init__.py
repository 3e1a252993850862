"""Runs any sketch: loading, tabs, names, repaint, errors, Java and the display."""
