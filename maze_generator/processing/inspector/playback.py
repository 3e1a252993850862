"""The step of a recording that the panel shows, and the ways to go to another."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from itertools import islice

from maze_generator.processing.engine import Engine
from maze_generator.processing.inspector.recording.moment import Moment
from maze_generator.processing.inspector.recording.nodes import Ref
from maze_generator.processing.inspector.recording.pictures import Album, Picture
from maze_generator.processing.inspector.recording.recorder import Recorder
from maze_generator.processing.inspector.recording.scene import Scenes
from maze_generator.processing.loading import hooks

_DRAWN_ONCE = "load", hooks.BEFORE_WINDOW, "setup", hooks.PREPARE, hooks.CALL
_HANDLERS_A_SECOND = 10
_IDLE_FRAMES = 10  # with no change, after which a sketch that still loops has done its work
_FEW_MOVES = 8  # a sketch that makes no more as it starts has nothing to replay


class Playback:
    """There is one for each run while the panel is open. To show a past step pauses the sketch."""

    def __init__(self, engine: Engine, at_the_limit: Callable[[], None]) -> None:
        self.engine = engine
        self._recorder = Recorder(engine.program, at_the_limit)
        self.timeline = self._recorder.timeline
        self.scenes, self.album = Scenes(self.timeline), Album()
        self.is_playing = False  # through the recording, while the sketch itself is paused
        self.awaited: tuple[str, int] | None = None  # the line at which the sketch is to pause
        self._cursor: int | None = None  # None follows the latest step
        self._is_by_frames = False  # the cursor was reached by going back a frame at a time
        self._search: Callable[[], int | None] | None = None  # for a step that is yet to come
        options = engine.options
        is_free = options.pause_at is None and not options.ends_at_no_loop
        self._may_replay_start = is_free and not engine.is_set_up
        self._unwatched, engine.watch = engine.watch, self._watch

    # Recording.

    def _watch(self, hook: str) -> AbstractContextManager[None]:
        """For `Engine.watch`. A hook that would run late with its lines traced runs without."""
        engine, recorder = self.engine, self._recorder
        rate = _HANDLERS_A_SECOND if hook in hooks.HANDLERS else engine.frame_rate * engine.speed
        is_stepped = engine.is_paused and hook not in ("mouse_moved", "mouse_dragged")
        lines = bool(self.awaited) or is_stepped or recorder.can_afford(hook, rate)
        folds = hook not in _DRAWN_ONCE and not self.awaited
        lines &= hook != "settings"
        return recorder.recording(hook, engine.frame_count, lines=lines, folds=folds)

    def note(self, picture: Picture) -> None:
        """Keep the canvas as a hook has left it, and go to any step that was waited for."""
        self._recorder.look(self.engine.frame_count)
        self.album.add(self.timeline.last, picture)
        if not (self._search or self._may_replay_start):
            return  # without waiting for the lock, which the panel holds while it draws
        with self.timeline.lock:
            if self._search and (found := self._search()) is not None:
                self.go_to(found)
            elif self._may_replay_start and not self._recorder.is_busy:
                self._replay_start_once_at_rest()

    def close(self) -> None:
        self.engine.watch = self._unwatched
        self._recorder.close()

    # Where it is.

    @property
    def step(self) -> int:
        timeline = self.timeline
        return timeline.last if self._cursor is None else max(self._cursor, timeline.first)

    @property
    def is_behind(self) -> bool:
        return self.step < self.timeline.last

    @property
    def picture(self) -> Picture | None:
        """The canvas at the end of the hook that is shown."""
        return self.album.at(self.step if self.is_behind else None)

    @property
    def can_go_on(self) -> bool:
        """Whether the sketch can make another frame."""
        return "draw" in self.engine.hooks and not self.engine.is_stopped

    def moves(self, step: int, way: int = 1) -> Iterator[int]:
        """The moves after a step, or before it, except those that only build the grid."""
        timeline = self.timeline
        lists: set[Ref] | None = None
        for move, changed in timeline.moves_from(step, way):
            if changed and (node := timeline.heap.nodes.get(changed)) and node.is_resized:
                if lists is None:
                    end = min(timeline.run_at(move).end, timeline.last)
                    grid = Scenes(timeline).grid_at(Moment(timeline, end))
                    lists = grid.lists if grid else set()
                if changed in lists:
                    continue
            yield move

    # Going elsewhere.

    def go_to(self, step: int | None) -> None:
        self.engine.pause()
        self.stop_playing()
        if step is not None:
            self._cursor = step if step < self.timeline.last else None

    def stop_playing(self) -> None:
        self.is_playing = self._is_by_frames = self._may_replay_start = False
        self._search = self.awaited = None

    def play(self) -> None:
        """Play the moves that are left, then let the sketch go on. If it is over, play it again."""
        if self.is_behind and not self._is_by_frames:
            self.stop_playing()
            self.is_playing = True
        elif not self.is_behind and not self.engine.hooks.keys() - {*_DRAWN_ONCE, "settings"}:
            self.replay()
        else:
            self._go_live()

    def advance(self) -> None:
        """While playing: go to the next move."""
        if (move := next(self.moves(self.step), None)) is None or move == self.timeline.last:
            self._go_live()
        else:
            self._cursor = move

    def replay(self) -> None:
        """Play again, from its first move, the last hook that changed something."""
        timeline = self.timeline
        changes = (move for move, ref in timeline.moves_from(self.step + 1, -1) if ref)
        run = timeline.run_at(next(changes, timeline.first))
        start = run.start if run.frame else timeline.first
        self.go_to(next(self.moves(start - 1), start))
        self.is_playing = self.is_behind

    def frame_step(self, way: int) -> None:
        """Go to the end of the next frame, or of the one before. Before the first, go by moves."""
        timeline, step = self.timeline, self.step
        frame = timeline.run_at(step).frame
        if way > 0 and not self.is_behind:
            self.go_to(None)
            self.engine.step()
        elif frame == 0 and (way < 0 or step < (timeline.end_of_frame(0) or 0)):
            end = timeline.first if way < 0 else timeline.end_of_frame(0)
            self.go_to(next(self.moves(step, way), end))
        else:
            is_within = way > 0 and step < (timeline.end_of_frame(frame) or 0)
            found = timeline.end_of_frame(frame if is_within else frame + way)
            self.go_to(timeline.first if found is None else found)
            self._is_by_frames = True

    def line_step(self, how: str, way: int) -> None:
        """`how` is "into", "over" or "out". Past the last step, it asks the sketch for a frame."""
        timeline, step = self.timeline, self.step
        self.go_to(found := timeline.line_step(step, way, how))
        if found is None and way > 0 and self.can_go_on:
            self._search = lambda: step + 1 if timeline.last > step else None
            self.engine.step()

    def go_to_line(self, file: str, line: int) -> None:
        """Go to the next run of a line: a recorded one, one to come, or else the first."""
        with self.timeline.lock:
            self._go_to_line(file, line)

    def _go_to_line(self, file: str, line: int) -> None:
        timeline, step, engine = self.timeline, self.step, self.engine
        line = self._recorder.statements.at(file, line).line
        found = timeline.run_of_line(step, file, line)
        if found is None:
            first = timeline.run_of_line(timeline.first - 1, file, line)
            is_done_with = first is not None and not timeline.run_at(first).frame
            has_handlers = not engine.is_stopped and hooks.HANDLERS & engine.hooks.keys()
            if is_done_with or not (has_handlers or (self.can_go_on and engine.has_next_frame)):
                found = first
            else:
                self._go_live()
                self.awaited, last = (file, line), timeline.last
                self._search = lambda: timeline.run_of_line(max(last, timeline.first), file, line)
                return
        self.go_to(found)

    def _go_live(self) -> None:
        self.stop_playing()
        self._cursor = None
        self.engine.pause(False)

    def _replay_start_once_at_rest(self) -> None:
        """A program that does all its work at once would be over before anybody saw it."""
        engine, timeline = self.engine, self.timeline
        has_frames = "draw" in engine.hooks
        is_looping = engine.has_next_frame or not engine.frame_count
        if not engine.is_set_up or (is_looping and engine.frame_count < _IDLE_FRAMES):
            return
        self._may_replay_start = False
        later = timeline.moves_from(timeline.end_of_frame(1) or 0, 1)
        is_cut = any(run.cut_at is not None for run in timeline.runs)
        has_failed = timeline.call_at(timeline.last) is not None
        if has_failed or is_cut or hooks.HANDLERS & engine.hooks.keys() or any(x for _, x in later):
            return
        moves = list(islice(self.moves(-1), _FEW_MOVES + 1))
        if len(moves) > (_FEW_MOVES if has_frames else 1):
            self.go_to(moves[0])
            self.is_playing = True
