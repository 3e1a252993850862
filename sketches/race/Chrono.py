"""The timekeeper of race.py. It counts steps, so a slow computer gives the same lap times."""

from Car import Pose
from Circuit import LINES, SIDE

STEP = 10  # in milliseconds
LONGEST_GHOST = 12_000  # in steps: a car left parked must not fill the memory


def as_time(steps: int) -> str:
    """HH:MM:SS.d"""
    seconds, tenths = divmod(steps * STEP // 100, 10)
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours:02}:{minutes:02}:{seconds:02}{tr('.', ',')}{tenths}"


class Chrono:
    def __init__(self) -> None:
        self.laps: list[int] = []  # the steps that each finished lap took
        self.ghost: list[Pose] = []  # where the car was at each step of the best lap
        self.reset(running=False)

    def reset(self, running: bool) -> None:
        """Forget the lap in progress."""
        self.running = running
        self.steps = 0
        self.past_far_line = False
        self.follows_record = False  # whether the lap just before this one was a new best
        self.poses: list[Pose] = []

    def watch(self, before: Pose, after: Pose, reversing: bool) -> None:
        """Time one step. A line counts when the car changes side, so a fast car cannot miss it."""
        if self.running:
            self.steps += 1
            if self.steps <= LONGEST_GHOST:
                self.poses.append(before)
        was_left, is_left = before[0] < LINES, after[0] < LINES
        if was_left == is_left:
            return
        if after[1] < SIDE / 2:
            self.past_far_line = self.running and is_left and not reversing
        else:
            forwards = was_left and not reversing
            if forwards and self.past_far_line:
                self.count_lap()
            else:
                self.reset(running=forwards)

    def count_lap(self) -> None:
        is_record = not self.laps or self.steps < min(self.laps)
        if is_record:
            self.ghost = self.poses
        self.laps.append(self.steps)
        lap, time, best = len(self.laps), as_time(self.steps), as_time(min(self.laps))
        print(tr(f"Lap {lap}: {time}   best: {best}", f"Tour {lap} : {time}   record : {best}"))
        self.reset(running=True)
        self.follows_record = is_record
