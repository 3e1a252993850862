"""The names and modules that a page does not support, by reason.

A reason such as "java" is explained to the user by the message `page-lacks-java`.
"""

from functools import cache

from maze_generator.processing.loading.hooks import snake_case

RENDERERS = "P2D P3D OPENGL FX2D WEBGPU PDF SVG DXF".split()

_NAMES = {
    "renderer": """PGL PShader Py5Shader ambient ambientLight apply_filter attrib attribColor
        attribNormal attribPosition beginCamera beginPGL beginRaw beginRecord box camera
        directionalLight edge emissive endCamera endPGL endRaw endRecord frustum lightFalloff
        lightSpecular lights loadShader modelX modelY modelZ noLights noTexture normal ortho
        perspective pointLight printCamera printProjection resetShader rotateX rotateY rotateZ
        screenZ shader shininess specular sphere sphereDetail spotLight texture textureMode
        textureWrap""".split(),
    "threads": """has_thread join_thread launch_promise_thread launch_repeating_thread
        launch_thread list_threads stop_all_threads stop_thread thread""".split(),
    "java": """FloatDict FloatList IntDict IntList JClass JSONArray JSONObject PApplet PConstants
        PMatrix PMatrix2D PMatrix3D PShape PShapeOBJ PShapeSVG PStyle PSurface Py5Shape
        Py5Surface Sketch StringDict StringList Table TableRow XML add_library createInput
        createInputRaw createOutput createReader createShape dataFile frame get_current_sketch
        getMatrix getSurface listFiles loadJSONArray loadJSONObject loadShape loadTable loadXML
        parseJSONArray parseJSONObject parseXML saveFile saveJSONArray saveJSONObject saveStream
        saveTable saveXML setMatrix shape shapeMode sketchFile style surface this
        py5_tools""".split(),
    "window": """ARGS_BGCOLOR ARGS_DISABLE_AWT ARGS_DISPLAY ARGS_EDITOR_LOCATION ARGS_EXTERNAL
        ARGS_FULL_SCREEN ARGS_HIDE_STOP ARGS_LOCATION ARGS_PRESENT ARGS_SKETCH_FOLDER
        ARGS_STOP_COLOR ARGS_UI_SCALE ARGS_WINDOW_COLOR CMAP EXTERNAL_MOVE EXTERNAL_STOP HIDDEN
        NumpyImageArray Py5Color Py5Font Py5Graphics Py5Image Py5KeyEvent Py5MouseEvent Py5Vector
        Py5Vector2D Py5Vector3D Py5Vector4D bezier_vertices breakpoint checkAlpha
        convert_cached_image convert_cached_shape convert_image convert_shape create_font_file
        create_image_from_numpy createPath css4_colors curve_vertices finished get_np_pixels
        hex_color hot_reload_draw intercept_escape is_dead is_dead_from_error is_ready
        is_running java_platform java_version_name launch lines link listPaths load_json
        load_np_pixels load_pickle mpl_cmaps np_pixels np_random os_noise os_noise_seed pargs
        parse_json parseBoolean parseByte parseChar parseFloat parseInt points
        print_line_profiler_stats printMatrix profile_draw profile_functions prune_tracebacks
        quadratic_vertices ratioLeft ratioScale ratioTop register_exception_msg
        register_image_conversion register_shape_conversion render render_frame
        render_frame_sequence render_sequence reset_py5 rheight rmouseX rmouseY rwidth save_json
        save_pickle selectFolder selectInput selectOutput set_np_pixels set_println_stream
        set_stackprinter_style to_pil update_np_pixels urlDecode urlEncode utils vertices
        windowMove windowRatio windowX windowY xkcd_colors""".split(),
}

# Modules, or single names in them.
MODULES = {
    "threads": """_thread.start_new_thread concurrent.futures multiprocessing
        thread.start_new_thread threading.Thread threading.Timer""".split(),
    "window": """curses dbm ftplib http idlelib imaplib msvcrt poplib smtplib socket socketserver
        ssl subprocess tkinter Tkinter turtle urllib.request urllib2 webbrowser winreg winsound
        wsgiref xmlrpc""".split(),
    "java": "com jarray java javax jpype org processing py5 py5_tools".split(),
}
# Those of Python's own that Pyodide can do without, so that a page leaves them out.
LEFT_OUT = "ftplib http imaplib multiprocessing poplib smtplib socketserver wsgiref xmlrpc".split()


@cache
def names() -> dict[str, str]:
    """The reason for each of the window's names that a page lacks, in both spellings."""
    found = {name: reason for reason, group in _NAMES.items() for name in group}
    return found | {snake_case(name): found[name] for name in found if name[0].islower()}
