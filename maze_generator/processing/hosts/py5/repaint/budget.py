"""Record frames only while that pays, so that no sketch is slower for it.

Costs are counted, not timed, in shapes drawn directly: a run is then the same on any machine.
"""

_RECORDING = 0.15  # for each shape
_REDRAWING = 1.2
_LEARNING = 5  # for each style call not seen before
_EACH_FRAME = 100
_PIXELS_COPIED = 8000  # for the cost of one shape
_SHORTEST_REST, _LONGEST_REST = 32, 512  # in frames


class Budget:
    def __init__(self) -> None:
        self._rest = 0
        self._next_rest = _SHORTEST_REST
        self._streak = 0
        self._savings = 0.0

    def allows_recording(self) -> bool:
        """Asked once a frame."""
        self._rest -= 1
        return self._rest < 0

    def account(self, *, shapes: int, redrawn: int, learnt: int, area: int) -> None:
        """Take in a recorded frame. The first after a rest is an investment, and is not judged."""
        at_best = shapes * (1 - _RECORDING) - _EACH_FRAME - area / _PIXELS_COPIED
        self._streak += 1
        if self._streak > 1:
            saved = at_best - redrawn * _REDRAWING - learnt * _LEARNING
            self._savings = min(self._savings + saved, 4 * shapes)
        if self._savings < 0 or (self._streak == 1 and at_best < 0):
            self._rest = self._next_rest
            self._next_rest = min(4 * self._next_rest, _LONGEST_REST)
            self._streak, self._savings = 0, 0.0
        elif self._streak > _LONGEST_REST // 4:
            self._next_rest = _SHORTEST_REST
