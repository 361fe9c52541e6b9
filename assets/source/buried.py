"""Beds, boulders and fossils, to lay over wide rock. They end each region's tileset.

They keep close to the rock's own colour, so that none is taken for a ledge or a way in.
"""

from math import atan2, hypot, pi, sin

from canvas import Canvas, mix, noise, read_drawings
from ground import SIZE

DRAWINGS, _ = read_drawings("buried.txt")
WIDTH = 12 * SIZE


def tones_of(region):
    """From a crack (0), through the plain rock (2), to a bone (6). The last two are its gem."""
    dark, rock, pale, bone, gem = (region.palette[key] for key in ("1", "2", "3", "5",
                                                                   region.lines("gem")[0][0]))
    return {"0": mix(dark, region.palette["0"], 0.3), "1": dark, "2": rock,
            "3": mix(rock, pale, 0.42), "4": mix(rock, pale, 0.72), "5": mix(rock, pale, 0.95),
            "6": mix(rock, bone, 0.42), "g": mix(rock, gem, 0.4), "G": mix(rock, gem, 0.75)}


def bed(height, fill):
    """A lens as wide as the sheet: two tiles for each end, and two middles that repeat."""
    keys = {}
    for x in range(WIDTH):
        taper = min(1, (min(x, WIDTH - 1 - x) + 1) / 32) ** 0.7
        swell = sin(x * pi / 32) * (1.5 if x < WIDTH / 2 else -2)
        middle, half = height / 2 + swell * height / 24, (height * 0.33 + sin(x * pi / 16)) * taper
        top, bottom = round(middle - half), round(middle + half)
        for y in range(top, bottom):
            keys[x, y] = fill(x, y - top, bottom - 1 - y, y - round(middle))
    return keys


def slabs(x, below_top, above_bottom, level):
    course, within = divmod(level + 21, 7)
    slab, along = divmod((x + course * 11 + within // 3) % 64, 32 if course % 2 else 22)
    if above_bottom == 0:
        return "1"
    if within == 6 or along == 0:
        return "2"
    return "4" if below_top == 0 or (within == 0 and noise(course, slab) > 0.4) else "3"


def gravel(x, below_top, above_bottom, level):
    pebble = noise((x + level // 3 * 2) // 4, level // 3) > 0.62 and (x + level // 3 * 2) % 4 < 3
    return "432"[level % 3] if pebble and below_top > 0 and above_bottom > 0 else "1"


def boulders(*stones):
    """Each is a middle and two radii."""
    keys = {}
    for cx, cy, across, down in stones:
        for y in range(cy - down - 2, cy + down + 3):
            for x in range(cx - across - 2, cx + across + 3):
                dx, dy = (x - cx) / across, (y - cy) / down
                far = max(abs(dx), abs(dy), abs(dx + dy) * 0.68, abs(dx - dy) * 0.76)
                if far < 1:
                    facet = dx * 0.6 + dy + noise(cx, x // 5) * 0.2
                    keys[x, y] = "4" if facet < -0.45 else "3" if facet < 0.65 else "2"
                elif far < 1 + 1.4 / down:
                    keys[x, y] = "0" if dy > 0 else "1"
    return keys


def ammonite():
    keys = {}
    for y in range(2 * SIZE):
        for x in range(2 * SIZE):
            far, turn = hypot(x - 15, y - 16), atan2(y - 16, x - 15) / 2 / pi % 1
            whorl, across = divmod(far ** 0.62 / 1.45 - turn, 1)
            if whorl + turn < 2.72:
                rib = whorl > 0 and turn * 11 * whorl % 1 < 0.3
                keys[x, y] = "0" if across < 0.2 else "4" if rib else "6" if across > 0.6 else "5"
    return keys


def vein():
    keys = {}
    for x in range(2, 46):
        y = round(24 - x * 0.36 + sin(x / 4) * 2)
        keys |= {(x, y): "g" if noise(x // 2) > 0.3 else "1", (x, y + 1): "0"}
        if x % 9 == 3:
            keys |= drawn("gem", x - 2, y - 4 + x % 2 * 4)
    return keys


def drawn(name, left, top):
    """With a shadow beneath it."""
    keys = {(left + x, top + y): key for y, row in enumerate(DRAWINGS[name])
            for x, key in enumerate(row) if key != "."}
    return {(x, y + 1): "0" for x, y in keys} | keys


def draw_buried(region):
    pieces = ((0, 0, bed(2 * SIZE, slabs)), (0, 2, bed(SIZE, gravel)),
              (0, 3, drawn("lizard", 3, 4)), (4, 3, ammonite()), (6, 3, vein()),
              (9, 3, boulders((19, 15, 15, 11), (38, 22, 7, 5))),
              (0, 5, drawn("fish", 2, 2)), (2, 5, boulders((10, 7, 7, 5), (23, 9, 5, 4))),
              (4, 5, boulders((7, 7, 5, 4))), (5, 5, drawn("gem", 3, 6) | drawn("gem", 9, 3)),
              (6, 5, drawn("pot", 2, 1)), (7, 5, drawn("fern", 2, 2)))
    canvas, tones = Canvas(WIDTH, 6 * SIZE), tones_of(region)
    for column, row, keys in pieces:
        for (x, y), key in keys.items():
            canvas.put(column * SIZE + x, row * SIZE + y, tones[key])
    return canvas
