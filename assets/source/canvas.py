"""The palette, the character-grid file format and a small RGBA canvas."""

import struct
import subprocess
import tempfile
import zlib
from collections import Counter
from functools import lru_cache
from math import dist
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
CLEAR = (0, 0, 0, 0)


def source_lines(name):
    """The lines of a source file, without blanks and // comments."""
    lines = (SOURCE / name).read_text(encoding="utf-8").splitlines()
    return [line.rstrip() for line in lines if line.strip() and not line.startswith("//")]


PALETTE = {line[0]: (*bytes.fromhex(line.split()[1]), 255) for line in source_lines("palette.txt")}


def colour_of(value):
    """A colour from a palette key, six hex digits or a colour."""
    if isinstance(value, str):
        return PALETTE[value] if len(value) == 1 else (*bytes.fromhex(value), 255)
    return value


@lru_cache(maxsize=None)
def mix(a, b, amount):
    """The colour `amount` of the way from a to b."""
    return tuple(round(x + (y - x) * amount) for x, y in zip(colour_of(a), colour_of(b)))


@lru_cache(maxsize=None, typed=True)
def noise(*seed):
    """A repeatable number in [0, 1)."""
    return (zlib.crc32(repr(seed).encode()) ** 2 >> 16 & 0xFFFF) / 0x10000


def clamp(value, low=0, high=1):
    return min(high, max(low, value))


def read_drawings(name):
    """Returns a file's drawings as {name: rows}, and its `!` lines as lists of words.

    A line `: one two` names the drawings that stand side by side below it.
    """
    drawings, commands, names = {}, [], []
    for line in source_lines(name):
        words = line.split()
        if words[0] == "!":
            commands.append(words[1:])
        elif words[0] == ":":
            names = words[1:]
            drawings.update({key: [] for key in names})
        elif len(words) != len(names):
            raise ValueError(f"{name}: expected a row each for {names}, got {line!r}")
        else:
            for key, row in zip(names, words):
                if drawings[key] and len(row) != len(drawings[key][0]):
                    raise ValueError(f"{name}: {key} has a row of another width: {row!r}")
                drawings[key].append(row)
    return drawings, commands


def squeezed(data):
    """A zlib stream that is about a tenth smaller than zlib's own, and slow to make."""
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        command = ["zopfli", "--zlib", "--i2", "-c", file.name]
        return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout


def fewest_colours(counts):
    """Maps each colour to one of at most 256, by merging rare ones into near neighbours."""
    kept, errors = [], dict.fromkeys(counts, 1000)
    while len(kept) < min(256, len(counts)):
        kept.append(max(errors, key=lambda colour: errors[colour] * counts[colour] ** 0.5))
        errors = {colour: min(error, dist(colour, kept[-1])) for colour, error in errors.items()}
    return {colour: min(kept, key=lambda each: dist(each, colour)) for colour in counts}


class Canvas:
    def __init__(self, width, height, wraps=False):
        self.width, self.height, self.wraps = width, height, wraps
        self.pixels = {}

    def put(self, x, y, colour):
        """Paints a colour; a dot paints nothing."""
        x = x % self.width if self.wraps else x
        if colour != "." and 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[x, y] = colour_of(colour)

    def wash(self, x, y, colour, amount):
        """Paints a see-through colour over what is there."""
        under = self.pixels.get((x % self.width, y), CLEAR)
        alpha = amount + under[3] / 255 * (1 - amount)
        if amount > 0:
            self.put(x, y, (*mix(under, colour, amount / alpha)[:3], round(alpha * 255)))

    def glow(self, x, y, colour, *rings):
        """A halo, of rings that are each a radius and an amount."""
        for radius, amount in rings:
            for dy in range(-radius, radius + 1):
                for dx in range(-radius, radius + 1):
                    if dx * dx + dy * dy <= radius * radius + radius * 0.6:
                        self.wash(x + dx, y + dy, colour, amount)

    def draw(self, rows, left=0, top=0, palette=PALETTE):
        for y, row in enumerate(rows):
            for x, key in enumerate(row):
                self.put(left + x, top + y, palette.get(key, key))

    def paste(self, other, left, top):
        for (x, y), colour in other.pixels.items():
            self.put(left + x, top + y, colour)

    def outline(self, colour):
        around = {(x + dx, y + dy) for x, y in self.pixels
                  for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}
        for x, y in around - self.pixels.keys():
            self.put(x, y, colour)

    def png(self, small=False):
        """`small` is for large pictures. It uses a palette, and compresses harder."""
        def chunk(kind, data):
            checksum = zlib.crc32(kind + data)
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", checksum)

        rows = [[self.pixels.get((x, y), CLEAR) for x in range(self.width)]
                for y in range(self.height)]
        counts = Counter(colour for row in rows for colour in row)
        kind, tables, code = 6, b"", {colour: bytes(colour) for colour in counts}
        if small:
            merged = fewest_colours(counts)
            colours = sorted(set(merged.values()), key=lambda colour: colour[::-1])
            kind, code = 3, {colour: bytes([colours.index(merged[colour])]) for colour in counts}
            tables = chunk(b"PLTE", b"".join(bytes(colour[:3]) for colour in colours))
            if alphas := bytes(colour[3] for colour in colours if colour[3] < 255):
                tables += chunk(b"tRNS", alphas)
        raw = b"".join(b"\0" + b"".join(code[colour] for colour in row) for row in rows)
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, kind, 0, 0, 0)
        packed = squeezed(raw) if small else zlib.compress(raw, 9)
        return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + tables
                + chunk(b"IDAT", packed) + chunk(b"IEND", b""))
