"""The tileset of the river's larger and moving scenery. None of it has a class.

A piece covers a block of tiles, and its other frames lie to its right. Maps hold tile ids: only
ever append.
"""

from collections import namedtuple
from math import cos, hypot, pi, sin

from canvas import Canvas, clamp, mix, noise, read_drawings
from ground import SIZE
from region import REGION
from waterside import LAMP, wheel, willow

COLUMNS = 16
DRAWINGS, _ = read_drawings("riverside.txt")
COLOURS = REGION["river"].palette
FALLS = ("62b4d4", 190), ("8ad2e4", 200), ("c8eff0", 220), ("fffaee", 240)
SHALLOWS, DEPTHS = "4c9ca4", "1c4460"
FISH = {"f": "78b0b0", "F": "488890"}
FALL_SIDES = (3, 16), (0, 16), (0, 13), (3, 13)  # its left, its middle, its right, and a thin one

# `draw` gets the canvas, and how far the animation has gone, from 0 to 1.
Piece = namedtuple("Piece", "draw columns rows frames milliseconds", defaults=(1, 1, 1, 0))


def tree(size, seed):
    tones = {-2: "3a2f33", -1: "64503f", 0: "23554a", 1: "33754f", 2: "579e58", 3: "93c76a"}

    def draw(canvas, phase):
        for (x, y), tone in willow(size, seed).items():
            canvas.put(canvas.width // 2 + x, canvas.height + y, tones[tone])
    return draw


def put_water(canvas, x, y, tone):
    colour, alpha = FALLS[tone]
    canvas.put(x, y, (*bytes.fromhex(colour), alpha))


def waterfall(left, right, lip=False):
    """Streaks that fall a tile in each cycle, between two columns of pixels."""
    def draw(canvas, phase):
        for y in range(SIZE):
            fallen = y - round(phase * SIZE)
            ragged = round(sin(fallen * pi / 8) * 0.7)
            for x in range(left + ragged * (left > 0), right + ragged * (right < SIZE)):
                along = (fallen + int(noise(x, "fall") * SIZE)) % SIZE
                tone = (x // 3 + x // 7) % 2 + (along > 9 and x % 3 != 1)
                if (left > 0 and x == left + ragged) or (right < SIZE and x == right + ragged - 1):
                    tone = 2
                put_water(canvas, x, y, 3 if lip and y < 2 + (along + x) % 3 else tone)
    return draw


def foam(canvas, phase):
    """Where a waterfall lands. Its middle tile repeats."""
    for x in range(canvas.width):
        taper = min(1, (min(x, canvas.width - 1 - x) + 1) / 13) ** 0.7
        boil = abs(sin(pi * (x / 8 + phase))) * 4 + sin(2 * pi * (x / 16 - phase)) * 2
        height = round((6 + boil) * taper)
        for up in range(height):
            put_water(canvas, x, SIZE - 1 - up, 1 + (up > height - 7) + (up > height - 4))
        if noise(x % SIZE, phase) > 0.8:
            put_water(canvas, x, SIZE - 3 - height - x % 2, 2)


def stalks(seed, count, tones, bend, heads=False, hanging=False):
    """Plants that sway. `bend` is how far their tips move, in pixels."""
    def draw(canvas, phase):
        for index in range(count):
            root = 3 + index * 10 / (count - 1)
            length = round(canvas.height * (0.5 + noise(seed, index) * 0.48))
            for step in range(length):
                along = step / canvas.height
                wave = sin(2 * pi * (phase + index * 0.13 - along * 0.7 * (not heads)))
                x = round(root + (root - 8) * along * 0.25 * heads + wave * bend * along)
                y = step if hanging else canvas.height - 1 - step
                tone = tones[min(2, int(step / length * 2.2 + index % 2 * 0.7))]
                if heads and index % 2 == 0 and length - 8 < step < length - 2:
                    canvas.draw(["cb"], x, y, COLOURS)
                    continue
                canvas.put(x, y, COLOURS[tone])
                if not heads and step % 4 < 2 and step < length - 2:
                    canvas.put(x + (1 if step // 4 % 2 else -1), y, COLOURS[tone])
    return draw


def drawn(name, copies=1):
    def draw(canvas, phase):
        for copy in range(copies):
            canvas.draw(DRAWINGS[name], 0, copy * len(DRAWINGS[name]), COLOURS)
    return draw


def planks(canvas, phase):
    for x in range(SIZE):
        for y in range(SIZE):
            grain = noise(x, (y + x * 5) % SIZE // 8) > 0.8
            canvas.put(x, y, mix(COLOURS["b"], COLOURS["a"], 0.6 if x % 8 == 7 else 0.15 * grain))


def lily(name):
    """It belongs in the cell above the water."""
    return lambda canvas, phase: canvas.draw(DRAWINGS[name], 0, 10, COLOURS)


def lantern(canvas, phase):
    """It hangs by a chain from the top of the piece, in a halo."""
    flickers = phase > 0
    for y in range(canvas.height):
        for x in range(canvas.width):
            far = hypot(x - 23.5, y - 23.5) + flickers
            canvas.wash(x, y, LAMP, sum(0.09 for radius in (23.6, 16, 10) if far < radius))
    canvas.draw(DRAWINGS["chain"] * 2, 16, 0, COLOURS)
    canvas.draw(DRAWINGS["flicker" if flickers else "lantern"], 20, 16, COLOURS)


def cog(canvas, phase):
    parts = wheel(15, 4, 6, 12, 3, phase / 6)
    for (x, y), part in parts.items():
        lit = (x - 1, y) not in parts or (x, y - 1) not in parts
        colour = COLOURS["3" if part == "hub" else "c" if lit else "b"]
        canvas.put(SIZE + x, SIZE + y, mix(colour, COLOURS["a"], 0.2))
    canvas.outline(COLOURS["a"])


def depths(canvas, phase):
    """What is seen through a pool, from its surface down. The last tile is plain, and repeats."""
    for y in range(1, canvas.height):
        for x in range(canvas.width):
            depth = clamp((y + sin(x * pi / 8 + y // 12) * 1.5) // 12 / 6)
            canvas.put(x, y, mix(SHALLOWS, DEPTHS, depth))


def sunbeams(canvas, phase):
    """They belong just under the surface, and fade as they go down."""
    for y in range(2, canvas.height):
        for x in range(canvas.width):
            along = x + y * 0.35
            if 24 < along < 34 + y / 12 or 42 < along < 45 + y / 20:
                canvas.wash(x, y, "d8f8e8", 0.05 * (4 - y // 16))


def shoal(canvas, phase):
    for index, (x, y) in enumerate(((3, 4), (18, 10), (6, 20))):
        turn = 2 * pi * (phase + index / 3)
        picture = DRAWINGS["fish" if sin(turn) > 0 else "fish_turning"]
        canvas.draw(picture, x + round(cos(turn) * 1.4), y, FISH)


SHELVES = (
    (Piece(tree(94, 3), 8, 6), Piece(tree(78, 8), 6, 5)),
    [Piece(waterfall(*sides, lip=True), 1, 1, 4, 70) for sides in FALL_SIDES],
    [Piece(waterfall(*sides), 1, 1, 4, 70) for sides in FALL_SIDES],
    (Piece(foam, 3, 1, 4, 110), Piece(lily("lily")), Piece(lily("lily_flower")),
     Piece(drawn("beam")), Piece(planks)),
    (Piece(stalks(1, 5, "dGg", 1.3, heads=True), 1, 2, 4, 320),
     Piece(stalks(2, 3, "ddG", 2.2), 1, 2, 4, 260),
     Piece(stalks(3, 3, "dGg", 1.4, hanging=True), 1, 2, 4, 380),
     Piece(stalks(4, 4, "dGG", 1, hanging=True)), Piece(stalks(5, 3, "abb", 1.6, hanging=True)),
     Piece(drawn("chain", 2))),
    (Piece(lantern, 3, 3, 2, 340), Piece(cog, 2, 2, 5, 110)),
    (Piece(depths, 1, 6), Piece(sunbeams, 3, 4), Piece(shoal, 2, 2, 4, 280)),
)


def animations(piece, first):
    """The XML for each tile of a piece's first frame."""
    for row in range(piece.rows if piece.frames > 1 else 0):
        for tile in range(first + row * COLUMNS, first + row * COLUMNS + piece.columns):
            frames = "".join(f'<frame tileid="{tile + frame * piece.columns}" '
                             f'duration="{piece.milliseconds}"/>' for frame in range(piece.frames))
            yield f' <tile id="{tile}"><animation>{frames}</animation></tile>'


def render():
    heights = [max(piece.rows for piece in shelf) for shelf in SHELVES]
    sheet = Canvas(COLUMNS * SIZE, sum(heights) * SIZE)
    lines = ['<?xml version="1.0" encoding="UTF-8"?>',
             f'<tileset version="1.8" tiledversion="1.8.2" name="riverside" tilewidth="{SIZE}" '
             f'tileheight="{SIZE}" tilecount="{COLUMNS * sum(heights)}" columns="{COLUMNS}">',
             f' <image source="riverside.png" width="{sheet.width}" height="{sheet.height}"/>']
    for number, shelf in enumerate(SHELVES):
        row, column = sum(heights[:number]), 0
        for piece in shelf:
            lines += animations(piece, row * COLUMNS + column)
            for frame in range(piece.frames):
                picture = Canvas(piece.columns * SIZE, piece.rows * SIZE)
                piece.draw(picture, frame / piece.frames)
                sheet.paste(picture, column * SIZE, row * SIZE)
                column += piece.columns
    return [{"tiles/riverside.png": sheet.png(small=True),
             "tiles/riverside.tsx": "\n".join([*lines, "</tileset>", ""]).encode()}]
