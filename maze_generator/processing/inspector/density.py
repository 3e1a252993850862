"""`--zoom` draws at a higher pixel density, if the sketch cannot notice the difference."""

from math import ceil, floor, sqrt

from maze_generator.processing.loading.program import Program

# A sketch that uses one of these names could notice, so its pixels are only enlarged.
_PIXELS = """add_library blend copy createGraphics createImage filter g get getGraphics loadImage
loadPixels loadShader pixelHeight pixelWidth pixels py5 requestImage save saveFrame this
__set_function__ create_graphics create_image create_image_from_numpy apply_filter get_pixels
get_np_pixels get_current_sketch get_graphics load_image load_np_pixels load_pixels load_shader
np_pixels pixel_height pixel_width request_image save_frame set_np_pixels set_pixels to_pil
""".split()


def would_be_noticed(program: Program) -> bool:
    return bool(program.uses(set(_PIXELS)) or program.imports_late)


def for_zoom(size: tuple[int, int], zoom: float, most_pixels: int) -> int:
    return max(1, min(ceil(zoom), floor(sqrt(most_pixels / max(1, size[0] * size[1])))))
