"""No picture, no Java and no waiting: the host of the checker, and of most tests."""

from maze_generator.processing.hosts.headless.host import HeadlessHost

__all__ = ["HeadlessHost"]
