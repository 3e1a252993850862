"""The command that installs a missing program on this system."""

import shutil
import sys

# By package manager: its command, and its packages for Java, Xvfb and OpenGL.
_LINUX = {
    "apt-get": ("sudo apt-get install", "default-jre", "xvfb", "libgl1 libegl1 libgl1-mesa-dri"),
    "dnf": ("sudo dnf install", "java-latest-openjdk", "xorg-x11-server-Xvfb", "mesa-dri-drivers"),
    "pacman": ("sudo pacman -S", "jre-openjdk", "xorg-server-xvfb", "mesa"),
    "zypper": ("sudo zypper install", "java-21-openjdk", "xorg-x11-server-Xvfb", "Mesa-dri"),
}
_JAVA = {
    "win32": "winget install EclipseAdoptium.Temurin.21.JRE",
    "darwin": "brew install --cask temurin@21",
}


def install_command(program: str) -> str:
    """What to type to get `program`: "java", or on Linux "xvfb" or "opengl"."""
    if program == "java" and sys.platform in _JAVA:
        return _JAVA[sys.platform]
    command, *packages = _LINUX[next(filter(shutil.which, _LINUX), "apt-get")]
    return f"{command} {packages[('java', 'xvfb', 'opengl').index(program)]}"
