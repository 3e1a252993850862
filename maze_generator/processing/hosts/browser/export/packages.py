"""Download the third-party files that a page embeds, check their hashes, and cache them.

npm and pip are asked first, as they know a school's mirror. With no npm, a CDN serves its files.
"""

import hashlib
import json
import math
import shutil
import ssl
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

import truststore
from platformdirs import user_cache_path

from maze_generator._files import replacing
from maze_generator.messages import say
from maze_generator.processing.errors import UsageError

# Opens a progress bar from a label and a number of steps, if known. Yields what advances it.
Progress = Callable[[str, int | None], AbstractContextManager[Callable[[], None]]]

CDN = "https://cdn.jsdelivr.net/npm/{name}@{version}/{file}"

_CHUNK = 2**16
_SERVER_TIMEOUT = 20  # seconds
_COMMAND_TIMEOUT = 600


@dataclass(frozen=True)
class Package:
    """A package of npm or, if it has a `platform`, a wheel of PyPI."""

    name: str
    version: str
    files: dict[str, tuple[str, int]]  # each with its SHA-256 and its size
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
        """Put a file in the cache, if it has the pinned hash."""
        if self._is_right(name, content):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            with replacing(self.folder / name) as file:
                file.write(content)

    def size(self, name: str) -> int:
        return self.files[name][1]

    def address(self, name: str) -> str:
        """Where a user can get the file."""
        if self.platform:
            return f"PyPI, {self.name} {self.version}: {name}"
        return CDN.format(name=self.name, version=self.version, file=name)

    def _is_kept(self, name: str) -> bool:
        return (self.folder / name).is_file() and self._is_right(name, self.read(name))

    def _is_right(self, name: str, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.files[name][0]


def pinned(file: Path) -> dict[str, Package]:
    """The packages of a `packages.json`, which `tools/pin_packages.py` writes."""
    entries = json.loads(file.read_text(encoding="utf-8"))
    return {name: Package(name, **entry) for name, entry in entries.items()}


def fetch(packages: Sequence[Package], progress: Progress) -> None:
    """Download what the cache lacks. On failure, the error says which files to put where."""
    if not (wanted := [each for each in packages if each.missing]):
        return
    label = say("page-fetching", names=", ".join(each.name for each in wanted[:2]))
    with progress(label, None):
        for package, name, content in from_registries(wanted):
            package.keep(name, content)
    of_npm = [(each, name) for each in wanted if not each.platform for name in each.missing]
    failure = _from_cdn(of_npm, label, progress) if of_npm else ""
    if files := [(each, name) for each in wanted for name in each.missing]:
        lines = (f"  {each.address(name)}\n    -> {each.folder / name}" for each, name in files)
        cause = failure or ("pip" if files[0][0].platform else say("page-other-hash"))
        raise UsageError("page-not-fetched", cause=cause, files="\n".join(lines))


def from_registries(packages: Sequence[Package]) -> Iterator[tuple[Package, str, bytes]]:
    """The files that npm and pip can download. No code of those packages is run."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        of_npm = [f"{each.name}@{each.version}" for each in packages if not each.platform]
        if of_npm and (npm := shutil.which("npm")):
            limits = "--fetch-retries=0", f"--fetch-timeout={_COMMAND_TIMEOUT * 500}"
            _run(folder, npm, "pack", "--ignore-scripts", *limits, *of_npm)
        for package in packages:
            if package.platform:
                wheel = f"--platform={package.platform}", "--python-version=3.14", "--no-deps"
                pip = sys.executable, "-m", "pip", "download", "--retries=1", "--only-binary=:all:"
                _run(folder, *pip, *wheel, f"{package.name}=={package.version}")
            yield from ((package, *file) for file in _received(package, folder))


def _run(folder: Path, *command: str) -> None:
    """Ignore a failure: the caller finds which files are missing."""
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(
            command,
            cwd=folder,
            input=b"",
            capture_output=True,
            timeout=_COMMAND_TIMEOUT,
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
    """Download these files of npm's packages. Returns what went wrong, if anything did."""
    # Python from python.org has no certificates of its own on a Mac, and knows no school's proxy.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    chunks = sum(math.ceil(package.size(name) / _CHUNK) for package, name in files)
    with progress(label, chunks) as advance:
        for package, name in files:
            content = b""
            try:
                with urlopen(
                    package.address(name), timeout=_SERVER_TIMEOUT, context=trust
                ) as answer:
                    while len(content) <= package.size(name) and (chunk := answer.read(_CHUNK)):
                        content += chunk
                        advance()
            except (OSError, HTTPException) as error:
                return str(getattr(error, "reason", error))
            package.keep(name, content)
    return ""
