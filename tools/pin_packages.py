"""Write the hashes and sizes into each packages.json, for the versions and files that it names.

.venv/bin/python tools/pin_packages.py
"""

import hashlib
import json
import re
import sys
from pathlib import Path

from maze_generator.processing.hosts.browser.export.packages import from_registries, pinned

PACKAGE = Path(__file__).resolve().parent.parent / "maze_generator"


def pin(file: Path) -> None:
    entries = json.loads(file.read_text(encoding="utf-8"))
    wanted = {(package, name) for package, entry in entries.items() for name in entry["files"]}
    for package, name, content in from_registries(list(pinned(file).values())):
        entries[package.name]["files"][name] = [hashlib.sha256(content).hexdigest(), len(content)]
        wanted.remove((package.name, name))
    if wanted:
        sys.exit(f"Not found: {sorted(wanted)}")
    text = re.sub(r"\[\s+(\S+)\s+(\d+)\s+\]", r"[\1 \2]", json.dumps(entries, indent=2))
    file.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    for each in sorted(PACKAGE.rglob("packages.json")):
        pin(each)
