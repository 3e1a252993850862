"""Read a maze that has a border. Refuse it if its walls may be incomplete, or be the floor."""

from contextlib import suppress

import numpy as np

from maze_generator.mazes._formats.picture.by_cells import Grid, by_cells
from maze_generator.mazes._formats.picture.by_pixels import by_pixels
from maze_generator.mazes._formats.picture.drawing import Drawing
from maze_generator.mazes._formats.picture.marks import are_ours
from maze_generator.mazes._formats.picture.outline import side_name
from maze_generator.mazes._formats.picture.overlay import Findings
from maze_generator.mazes._formats.picture.wall_tone import walls_are_dark
from maze_generator.mazes._formats.reading import Reading, Refusal
from maze_generator.mazes._images import masks
from maze_generator.messages import say


def read(drawing: Drawing, cells: bool) -> Reading:
    image, outline, grid = drawing.image, drawing.outline, None
    places = [each.at for each in outline.openings] + [each.at for each in drawing.marks]
    findings = Findings(image, drawing.walls, places, outline.inside)
    try:
        _check_walls(drawing)
        if not cells and are_ours(drawing.marks, image):
            with suppress(Refusal):  # our other shapes have no square grid
                grid = by_cells(drawing)
        in_pixels = not (cells or grid)
        maze, ends, backdrop = grid or (by_pixels if in_pixels else by_cells)(drawing)
    except Refusal as refusal:
        raise Refusal(str(refusal), findings) from None
    walls = say("walls-are-light" if drawing.light_walls else "walls-are-dark")
    remarks = [say("side-cropped", side=side_name(side)) for side in outline.cropped]
    return Reading(maze, ends, walls, remarks, in_pixels, backdrop._replace(findings=findings))


def _check_walls(drawing: Drawing) -> None:
    outline, marks = drawing.outline, drawing.inner_marks
    if not drawing.is_alone:
        raise Refusal(say("picture-several-mazes"))
    if len(marks) < 2 and drawing.is_flanked():
        raise Refusal(say("picture-walls-outside"))
    for wide in filter(drawing.is_wide, marks):
        if masks.values_at(masks.distance_to(drawing.walls), np.array(wide.at)) < 0.75 * wide.width:
            raise Refusal(say("picture-dot-hides-walls", place=masks.pixel(wide.at)))
    if not (outline.widths.are_blocks and (drawing.dots or marks)):
        return
    # Among blocks, what we took as the border may be a corridor or an inner wall.
    is_whole = not (marks or outline.cropped) and len(outline.openings) == 2
    thick = ~masks.grown(~drawing.ink, outline.widths.wall // 3) & ~outline.inside
    beside = np.sum(thick & masks.grown(outline.inside, outline.widths.pitch))
    if beside > outline.widths.wall**2 / 3 or (marks != drawing.marks and not is_whole):
        raise Refusal(say("picture-blocks-without-border"))
    if marks and drawing.ink_under_marks() >= 0.3 and not _is_ink_the_wall(drawing):
        raise Refusal(say("picture-floor-unclear"))


def _is_ink_the_wall(drawing: Drawing) -> bool:
    with suppress(Refusal):
        if (blocks := (grid := Grid(drawing)).lattice.blocks) is not None:
            marked = np.zeros_like(blocks)
            for mark in drawing.inner_marks:
                marked[grid.cell_at(mark.at)[::-1]] = True
            return walls_are_dark(blocks, marked)  # here, "dark" is what we took as ink
    return False
