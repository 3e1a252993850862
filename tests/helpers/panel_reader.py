"""Read and click the panel of a headless sketch, and tell real windows where its controls are."""

from harness import ROOT
from headless import Sketch

from maze_generator.processing.inspector.views.panel import Panel

PROGRAMS = ROOT / "tests/inspector/programs"


class Reader:
    """A pen that keeps the texts."""

    def __init__(self, sketch, size=(1366, 728)):
        self.sketch, self.size, self.panel = sketch, size, Panel(sketch.controls)
        self.playback = sketch.controls.playback

    @classmethod
    def of(cls, path, frames=1, size=(1366, 728), **how):
        return cls(Sketch(path, inspect=True, **how).draw(frames), size)

    def __getattr__(self, name):
        return lambda *arguments: None

    def textWidth(self, text):
        return 6 * len(text)

    def text(self, text, x, y):
        self._texts.append(text)

    def read(self):
        """The texts, in the order in which they are drawn."""
        self._texts = []
        self.inset = self.panel.draw(self, self.size, self.sketch.controls.playback)
        return self._texts

    def place(self, target, across=0.5):
        """A point of a control, in the window's pixels."""
        self.read()
        box = self.panel.desk.targets[target].scaled(self.panel.scale)
        return box.x + across * box.width, box.middle

    def can_click(self, target):
        self.read()
        return target in self.panel.desk.clicks

    def mouse(self, action, target, across=0.5, wheel=0):
        self.panel.mouse(f"mouse_{action}", *self.place(target, across), wheel)

    def click(self, *targets, across=0.5):
        for target in targets:
            self.mouse("pressed", target, across)
            self.panel.mouse("mouse_released", 0, 0)
