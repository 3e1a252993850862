"""The scale. A function marked with @check may be added below, as in any lesson."""

from maze_generator.lessons.pile import Carving

carving = Carving(stack=6, carves=4, backs_up=4, reaches_all=3, stops=3)
