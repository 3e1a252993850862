"""The controls of a run, and the panel that shows its stack. No host is named here."""
