"""Write a page: one file, with Python, our package and a sketch."""

from maze_generator.processing.hosts.browser.export.packages import Progress
from maze_generator.processing.hosts.browser.export.sketch_page import write_sketch_page

__all__ = ["Progress", "write_sketch_page"]
