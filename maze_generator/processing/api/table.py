"""The names of the Processing functions that a host provides, grouped by how they are called."""

# Numbers in, nothing out: no value needs converting.
DRAWING = """
ambientLight arc bezier bezierVertex box camera circle clear clip curve curveTightness curveVertex
directionalLight edge ellipse endCamera endContour endPGL endRaw endRecord flush frustum
lightFalloff lightSpecular lights line noClip noFill noLights noStroke noTexture noTint normal ortho
perspective point pointLight pop popMatrix popStyle printCamera printMatrix printProjection quad
quadraticVertex rect resetMatrix rotate rotateX rotateY rotateZ scale shearX shearY shininess sphere
spotLight square strokeWeight textLeading textSize translate triangle vertex
blendMode ellipseMode endShape hint imageMode rectMode resetShader shapeMode strokeCap strokeJoin
textAlign textMode textureMode textureWrap
""".split()

# A colour in, nothing out.
PAINTS = "ambient background emissive fill specular stroke tint".split()

# What `with name():` calls at the end of its block.
BLOCKS = {
    "beginCamera": "endCamera",
    "beginContour": "endContour",
    "beginDraw": "endDraw",
    "beginPGL": "endPGL",
    "beginRaw": "endRaw",
    "beginRecord": "endRecord",
    "beginShape": "endShape",
    "push": "pop",
    "pushMatrix": "popMatrix",
    "pushStyle": "popStyle",
}

# Their arguments and results are converted. These use the canvas, or its style or matrix...
ON_THE_CANVAS = """
applyMatrix attrib attribColor attribNormal attribPosition beginCamera beginContour beginPGL
beginRaw beginRecord beginShape bezierDetail blend checkAlpha colorMode copy createShape curveDetail
filter get getMatrix image loadPixels loadShader mask modelX modelY modelZ push pushMatrix pushStyle
save saveFrame screenX screenY screenZ set setMatrix shader shape sphereDetail style text textFont
texture updatePixels windowRatio windowResize
""".split()

# ...these need a renderer, but any will do, so they also work before the window opens...
WITH_A_RENDERER = """
alpha bezierPoint bezierTangent blue brightness color createFont curvePoint curveTangent green hue
lerpColor loadShape red saturation textAscent textDescent textWidth
""".split()

ONLY_ARITHMETIC = ["bezierPoint", "bezierTangent", "curvePoint", "curveTangent"]  # among those

# ...and these need neither.
ELSEWHERE = """
blendColor choice createGraphics createImage createInput createInputRaw createOutput
createPath createReader createWriter cursor dataFile dataPath day displayDensity fullScreen
getSurface hour insertFrame isLooping launch link listFiles listPaths loadBytes loadFont
loadImage loadJSONArray loadJSONObject loadStrings loadTable loadXML loop match matchAll
minute month nf nfc nfp nfs noCursor noLoop noSmooth noise noiseDetail noiseSeed parseBoolean
parseByte parseChar parseFloat parseInt parseJSONArray parseJSONObject parseXML pixelDensity random
randomGaussian randomSeed redraw requestImage saveBytes saveFile saveJSONArray saveJSONObject
savePath saveStream saveStrings saveTable saveXML second size sketchFile sketchPath smooth split
splitTokens trim unbinary unhex urlDecode urlEncode windowMove windowResizable windowTitle year
""".split()

# On the canvas or on an image or a shape, these take "#RRGGBB" and 0xAARRGGBB...
TAKE_COLORS = {*PAINTS, "attribColor", "set", "setAmbient", "setEmissive", "setFill", "setSpecular"}
TAKE_COLORS |= {"setStroke", "setTint", "alpha", "red", "green", "blue", "hue", "saturation"}
TAKE_COLORS |= {"brightness", "color", "lerpColor", "blendColor"}
# ...and these give a colour, when they give a number.
GIVE_COLORS = {
    "blendColor",
    "color",
    "get",
    "getFill",
    "getStroke",
    "getTint",
    "lerpColor",
    "unhex",
}

# Java wants integers here, where Python 3's `/` gives floats. Only these functions convert them.
TAKE_WHOLE_NUMBERS = {"size", "get", "set", "copy", "blend", "createImage", "createGraphics"}
TAKE_WHOLE_NUMBERS |= {"resize", "sphereDetail", "bezierDetail", "curveDetail", "noiseDetail"}
TAKE_WHOLE_NUMBERS |= {
    "randomSeed",
    "noiseSeed",
    "nf",
    "nfc",
    "nfp",
    "nfs",
    "windowResize",
}

CLASSES = {
    "processing.core": """PApplet PConstants PFont PGraphics PImage PMatrix PMatrix2D PMatrix3D
        PShape PShapeOBJ PShapeSVG PStyle PSurface""".split(),
    "processing.data": """FloatDict FloatList IntDict IntList JSONArray JSONObject StringDict
        StringList Table TableRow XML""".split(),
    "processing.opengl": ["PGL", "PShader"],
}

# py5's own functions that do not touch the canvas. Any other is assumed to touch it.
PY5_ELSEWHERE = """
create_image create_image_from_numpy exit_sketch get_frame_rate has_thread hex_color join_thread
launch_promise_thread launch_repeating_thread launch_thread list_threads load_json load_pickle
os_noise os_noise_seed parse_json random_choice random_int random_permutation random_sample remap
save_json save_pickle stop_all_threads stop_thread
""".split()


def is_pythons_filter(arguments: tuple[object, ...]) -> bool:
    """Whether a call of `filter` with these arguments means Python's, and not Processing's."""
    return len(arguments) == 2 and (arguments[0] is None or callable(arguments[0]))
