"""The host that draws nothing, needs no Java and never waits. The checker and most tests use it."""

from maze_generator.processing.hosts.headless.host import HeadlessHost

__all__ = ["HeadlessHost"]
