"""What a page embeds and we do not ship: fetched once, checked by hash, and kept in a cache."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path

from platformdirs import user_cache_path

from maze_generator._files import replacing
from maze_generator.messages import say
from maze_generator.processing.errors import UsageError

# From a label and a number of steps, if known, to the function that counts one.
Progress = Callable[[str, int | None], AbstractContextManager[Callable[[], None]]]

NPM_MIRROR = "https://cdn.jsdelivr.net/npm/{name}@{version}/"

_CHUNK = 2**16
_SILENCE = 20  # seconds, after which a server is given up
_LONGEST_COMMAND = 600


@dataclass(frozen=True)
class Package:
    """One of npm's or, with a `platform`, a wheel of PyPI's."""

    name: str
    version: str
    files: dict[str, tuple[str, int]]  # each with its SHA-256 and its size
    cdn: str = ""  # its own, which is tried before npm's mirror
    platform: str = ""

    @property
    def folder(self) -> Path:
        name = self.name.removeprefix("@").replace("/", "-")
        return user_cache_path("maze_generator", appauthor=False) / f"{name}-{self.version}"

    @property
    def missing(self) -> list[str]:
        return [name for name in self.files if not self._is_kept(name)]

    def read(self, name: str) -> bytes:
        return (self.folder / name).read_bytes()

    def keep(self, name: str, content: bytes) -> None:
        """Unless it is not the file that was pinned."""
        if self._is_right(name, content):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            with replacing(self.folder / name) as file:
                file.write(content)

    def addresses(self, name: str) -> list[str]:
        places = [] if self.platform else filter(None, (self.cdn, NPM_MIRROR))
        return [place.format(name=self.name, version=self.version) + name for place in places]

    def _is_kept(self, name: str) -> bool:
        return (self.folder / name).is_file() and self._is_right(name, self.read(name))

    def _is_right(self, name: str, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.files[name][0]


def pinned(file: Path) -> dict[str, Package]:
    """The packages of a `packages.json`, which `tools/pin_packages.py` keeps."""
    entries = json.loads(file.read_text(encoding="utf-8"))
    return {name: Package(name, **entry) for name, entry in entries.items()}


def fetch(packages: Sequence[Package], progress: Progress) -> None:
    """Return once all are in the cache, or say what to put there."""
    if not (wanted := [each for each in packages if each.missing]):
        return
    label = say("page-fetching", names=", ".join(each.name for each in wanted[:2]))
    with progress(label, None):
        for package, name, content in from_registries(wanted):
            package.keep(name, content)
    files = [(package, name) for package in wanted for name in package.missing]
    failure = _from_cdn(files, label, progress) if files else ""
    if lines := [_by_hand(package, name) for package in wanted for name in package.missing]:
        cause = failure or say("page-other-hash")
        raise UsageError("page-not-fetched", cause=cause, files="\n".join(lines))


def from_registries(packages: Sequence[Package]) -> Iterator[tuple[Package, str, bytes]]:
    """The files that npm and pip can get. They know a school's proxy, and run none of them."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        of_npm = [f"{each.name}@{each.version}" for each in packages if not each.platform]
        if of_npm and (npm := shutil.which("npm")):
            patience = "--fetch-retries=0", f"--fetch-timeout={_LONGEST_COMMAND * 500}"
            _run(folder, npm, "pack", "--ignore-scripts", *patience, *of_npm)
        for package in packages:
            if package.platform:
                wheel = f"--platform={package.platform}", "--python-version=3.14", "--no-deps"
                pip = sys.executable, "-m", "pip", "download", "--retries=1", "--only-binary=:all:"
                _run(folder, *pip, *wheel, f"{package.name}=={package.version}")
            yield from ((package, *file) for file in _received(package, folder))


def _run(folder: Path, *command: str) -> None:
    """A failure shows in the files that are missing."""
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(
            command,
            cwd=folder,
            input=b"",
            capture_output=True,
            timeout=_LONGEST_COMMAND,
            check=False,
        )


def _received(package: Package, folder: Path) -> Iterator[tuple[str, bytes]]:
    with suppress(OSError, tarfile.TarError, KeyError):
        if package.platform:
            yield from ((name, (folder / name).read_bytes()) for name in package.files)
            return
        with tarfile.open(folder / f"{package.folder.name}.tgz") as archive:
            for name in package.files:
                if file := archive.extractfile(f"package/{name}"):
                    yield name, file.read()


def _from_cdn(files: list[tuple[Package, str]], label: str, progress: Progress) -> str:
    """Returns what went wrong last. With no network, it gives up at the first file."""
    failure = "pip" if any(package.platform for package, _ in files) else ""
    chunks = sum(-(-package.files[name][1] // _CHUNK) for package, name in files)
    with progress(label, chunks) as advance:
        for package, name in files:
            for address in package.addresses(name):
                try:
                    package.keep(name, _download(address, package.files[name][1], advance))
                except urllib.error.HTTPError as error:
                    failure = f"HTTP {error.code}"
                except (OSError, HTTPException) as error:
                    return str(getattr(error, "reason", error))
                if name not in package.missing:
                    break
    return failure


def _download(address: str, size: int, advance: Callable[[], None]) -> bytes:
    content = bytearray()
    with urllib.request.urlopen(address, timeout=_SILENCE) as answer:
        while len(content) <= size and (chunk := answer.read(_CHUNK)):
            content += chunk
            advance()
    return bytes(content)


def _by_hand(package: Package, name: str) -> str:
    """The mirror's file is npm's, byte for byte."""
    source = package.addresses(name)[-1:] or [f"PyPI, {package.name} {package.version}: {name}"]
    return f"  {source[0]}\n    -> {package.folder / name}"
