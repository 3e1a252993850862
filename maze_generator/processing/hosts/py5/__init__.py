"""The host that opens a window. Only it imports py5 and JPype, and only to launch a sketch."""

from maze_generator.processing.hosts.py5.display import has_display, require_xvfb
from maze_generator.processing.hosts.py5.find_java import installed_javas, usable_java
from maze_generator.processing.hosts.py5.install_hints import install_command
from maze_generator.processing.hosts.py5.launch import launch_sketch
from maze_generator.processing.hosts.py5.watch import watch_and_restart

__all__ = [
    "has_display",
    "install_command",
    "installed_javas",
    "launch_sketch",
    "require_xvfb",
    "usable_java",
    "watch_and_restart",
]
