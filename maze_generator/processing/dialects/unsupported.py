"""The p5 names that we do not support. Processing has some of them, with another meaning."""

from collections.abc import Set
from functools import cache

from maze_generator.processing.loading.dialect import P5
from maze_generator.processing.loading.hooks import snake_case
from maze_generator.processing.loading.program import Program

_IN_3D = """AXES GRID P2D WEBGL ambientLight ambientMaterial box camera cone createCamera
createShader cylinder debugMode directionalLight ellipsoid emissiveMaterial frustum lightFalloff
lights loadModel loadShader model noDebugMode noLights normalMaterial orbitControl ortho perspective
plane pointLight resetShader rotateX rotateY rotateZ setAttributes setCamera shader shininess
specularColor specularMaterial sphere spotLight texture textureMode textureWrap torus""".split()

_WEB_PAGE = """AUDIO AUTO VIDEO clearStorage createA createAudio createButton createCapture
createCheckbox createColorPicker createDiv createElement createFileInput createImg createInput
createP createRadio createSelect createSlider createSpan createVideo describe downloadFile
drawingContext exitPointerLock fullscreen getItem getURL getURLParams getURLPath httpDo httpGet
httpPost load_library loadSound noCanvas remove removeElements removeItem requestPointerLock
resizeCanvas select selectAll storeItem""".split()

_DEVICES = """accelerationX accelerationY accelerationZ deviceOrientation movedX movedY
pAccelerationX pAccelerationY pAccelerationZ pRotationX pRotationY pRotationZ pwinMouseX pwinMouseY
rotationX rotationY rotationZ setMoveThreshold setShakeThreshold touches turnAxis winMouseX
winMouseY""".split()

_OTHERS = """REMOVE TESS arrayCopy boolean byte char createGraphics createNumberDict
createStringDict createWriter erase loadBytes loadJSON loadTable loadXML nfc nfp nfs noErase pixels
saveFrames saveGif saveJSON saveJSONArray saveJSONObject saveStrings saveTable unchar
writeFile""".split()

# p5's event handlers that we would never call.
HANDLERS = """deviceMoved deviceShaken deviceTurned doubleClicked touchEnded touchMoved
touchStarted""".split()


def unsupported_names(program: Program) -> Set[str]:
    """The unsupported names, in camelCase and in snake_case. Empty unless the sketch uses p5."""
    return _of_p5() if program.dialect == P5 else frozenset()


@cache
def _of_p5() -> frozenset[str]:
    names = _IN_3D + _WEB_PAGE + _DEVICES + _OTHERS
    return frozenset([*names, *(snake_case(name) for name in names if name[0].islower())])
