#!/usr/bin/env python3
"""Renders the drawings in this folder into the game's tiles, sprites, backdrops, screens and font.

rendered.json holds the hash of each file as it was last written. A file that differs has been
replaced by an artist and is left alone, along with its companion (a sheet and its .json or .tsx
only make sense together). Delete both to have them rendered again.
"""

import hashlib
import json
import sys

sys.dont_write_bytecode = True

import backdrops
import cliff
import editor
import font
import hollows
import riverside
import screens
import sprites
import tiles
from canvas import SOURCE

ASSETS = SOURCE.parent
MANIFEST = SOURCE / "rendered.json"


def digest(data):
    return hashlib.sha256(data).hexdigest()


def was_replaced(name, data, manifest):
    path = ASSETS / name
    return path.exists() and digest(path.read_bytes()) not in (manifest.get(name), digest(data))


def main():
    manifest = json.loads(MANIFEST.read_text()) if MANIFEST.exists() else {}
    modules = tiles, cliff, hollows, riverside, sprites, backdrops, screens, font, editor
    groups = [files for module in modules for files in module.render()]
    for files in groups:
        replaced = [name for name, data in files.items() if was_replaced(name, data, manifest)]
        if replaced:
            print(f"skipped {', '.join(files)}: {', '.join(replaced)} changed since last rendered")
            continue
        for name, data in files.items():
            path = ASSETS / name
            if not path.exists() or path.read_bytes() != data:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
                print(f"wrote {name}")
            manifest[name] = digest(data)
    MANIFEST.write_text(json.dumps(manifest, indent=1, sort_keys=True) + "\n")


if __name__ == "__main__":
    main()
