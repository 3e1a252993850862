"""A run as data: its lines, its calls and its values. Nothing here draws."""
