"""The river's back wall: a cliff of stone columns. It is hazy, and has no moss or outline, so that
it is not taken for ground. Its first 47 tiles are in the order of the ground's.
Its last three are ragged ivy, to paint round the straight sides of an ivy's box."""

from math import hypot

from canvas import Canvas, noise
from ground import ALL, CELLS, SIZE
from sprites import first_frame
from tiles import COLUMNS, blob_mask

HAZE, LIT, FACE, SHADE, CRACK = "64889c", "52738c", "486882", "42607a", "3a566f"
# The colours across the two columns of a tile.
COLUMN_FACES = (LIT, LIT, *[FACE] * 4, SHADE, SHADE, CRACK, LIT, *[FACE] * 4, SHADE, CRACK)
# How many pixels have worn away, along a side of a tile.
WEAR = (1, 1, 0, 0, 0, 1, 2, 2, 3, 3, 3, 2, 2, 3, 2, 1)
CORNER = 14  # the radius of an outer corner
CRACKED_TILES = 10
FERN = "5c8c88", "3c646c"  # lit, and in shadow


def depth_at(mask, x, y):
    """How far a pixel is from the open air, in a tile whose neighbours in `mask` are rock."""
    gaps = {(dx, dy): ({-1: x, 0: 0, 1: SIZE - 1 - x}[dx], {-1: y, 0: 0, 1: SIZE - 1 - y}[dy])
            for (dx, dy), side in CELLS.items() if not mask & side}
    across = min([CORNER, *(gap[0] - WEAR[y] for (_, dy), gap in gaps.items() if dy == 0)])
    down = min([CORNER, *(gap[1] - WEAR[x] for (dx, _), gap in gaps.items() if dx == 0)])
    rounded = CORNER - hypot(CORNER - across, CORNER - down)
    return min([rounded, *(hypot(*gap) - 1 for side, gap in gaps.items() if all(side))])


def face(mask):
    tile = Canvas(SIZE, SIZE)
    for y in range(SIZE):
        for x in range(SIZE):
            if (depth := depth_at(mask, x, y)) >= -1:
                tile.put(x, y, HAZE if depth < 1 else LIT if depth < 3 else COLUMN_FACES[x])
    return tile


def cracked(variant):
    """One of its columns has a joint. In the last two variants, a fern grows from it."""
    tile = face(ALL)
    has_fern = variant >= CRACKED_TILES - 2
    top = 12 if has_fern else 2 + int(noise("cliff", variant) * 10)
    column = range(8) if variant % 2 else range(9, 15)
    for step, x in enumerate(column):
        y = top + (step // 3 if variant % 3 else -(step // 4))
        tile.draw([[CRACK], [CRACK], [HAZE]], x, y)
    for lean in (-1.1, -0.5, 0.1, 0.6, 1.2) if has_fern else ():
        for step in range(round(10 - abs(lean) * 3)):
            x, y = 7 + round(lean * step * 0.9), top - step + round(abs(lean) * step * step / 12)
            tile.draw([FERN[:1 + step % 2]], x, y)
    return tile


def creeper(lengths):
    """Ivy in strands that are each four pixels wide, and hang that far."""
    tile = Canvas(SIZE, SIZE)
    for (x, y), colour in first_frame("ivy", "tip").pixels.items():
        if y < lengths[x // 4] - (x % 4 in (0, 3)) * 2:
            tile.put(x, y, colour)
    return tile


def render():
    tiles = [face(mask) for mask in sorted({blob_mask(mask) for mask in range(256)})]
    tiles += [cracked(variant) for variant in range(CRACKED_TILES)]
    tiles += map(creeper, ((16, 16, 16, 16), (6, 12, 9, 4), (4, 3, 7, 5)))
    sheet = Canvas(COLUMNS * SIZE, len(tiles) // COLUMNS * SIZE)
    for index, tile in enumerate(tiles):
        sheet.paste(tile, index % COLUMNS * SIZE, index // COLUMNS * SIZE)
    return [{"tiles/river_cliff.png": sheet.png(small=True)}]
