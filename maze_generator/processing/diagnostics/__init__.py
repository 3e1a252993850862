"""Turn an exception into a message that a student understands."""
