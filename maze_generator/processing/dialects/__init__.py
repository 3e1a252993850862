"""Run sketches written for other tools, p5 and Trinket, by mapping their names to Processing's."""

from maze_generator.processing.dialects.dialect import Dialect
from maze_generator.processing.inputs import Inputs
from maze_generator.processing.loading.dialect import P5, TRINKET
from maze_generator.processing.loading.program import Program


def dialect_of(program: Program, inputs: Inputs) -> Dialect:
    """The program's dialect. Its module is imported only for a sketch that uses it."""
    if program.dialect == P5:
        from maze_generator.processing.dialects.p5 import P5Dialect

        return P5Dialect(program, inputs)
    if program.dialect == TRINKET:
        from maze_generator.processing.dialects.trinket import TrinketDialect

        return TrinketDialect(program)
    return Dialect()
