"""Rock for a tile of any shape: stones that are bright by the open air and sink into shade, under
a crust. It is drawn in the keys 0 (the outline) to 6 (the lit edge)."""

from functools import lru_cache
from math import floor, hypot

SIZE = 16
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))  # the order of a Tiled wangid
ALL = 255
CELLS = {(0, -1): N, (1, -1): NE, (1, 0): E, (1, 1): SE, (0, 1): S, (-1, 1): SW, (-1, 0): W,
         (-1, -1): NW}
REACH = 15  # of light into the rock; any further would depend on tiles beyond the neighbours
SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))


@lru_cache(maxsize=None)
def stone_at(region, variant, x, y):
    """The middle of the stone that a pixel belongs to."""
    middles = region.shared_stones + region.stones[variant % len(region.stones)]
    repeated = [(mx + dx * SIZE, my + dy * SIZE) for mx, my in middles
                for dx, dy in (*CELLS, (0, 0))]
    return min(repeated, key=lambda middle: abs((middle[0] - x - 0.2) / region.stretch) ** 2.6
               + abs(middle[1] - y - 0.1) ** 2.6)


def rock(region, solid, variant, inside):
    """The rows of a tile that has rock wherever solid(x, y), here or in a neighbour."""
    crust = region.drawings[f"top{variant % 4}"]

    @lru_cache(maxsize=None)
    def tone_of(stone):
        around = range(-REACH, REACH + 1)
        depth = min((hypot(dx, dy * (1.05 if dy > 0 else 0.66))
                     for dx in around for dy in around
                     if not solid(stone[0] + dx, stone[1] + dy)), default=REACH)
        return 4 if depth < 6.2 else 3 if depth < 10.2 else 2 if depth < REACH else None

    def crack(x, y):
        return len({stone_at(region, variant, *at) for at in ((x, y), (x + 1, y), (x, y + 1))}) > 1

    def filled(x, y):
        """Outer corners are rounded, and cracks nick the walls and ceilings."""
        if not solid(x, y):
            return False
        across, up, down = (min((step for step in range(1, 5) for dx, dy in ways
                                 if not solid(x + dx * step, y + dy * step)), default=9)
                            for ways in (SIDES[:2], SIDES[3:], SIDES[2:3]))
        square = not solid(x - across, y + SIZE // 2) or not solid(x + across, y + SIZE // 2)
        if (square and across + up < 4) or across + down < 5:
            return False
        return not (up > 4 and min(across, down) == 1 and crack(x, y))

    def crust_at(x, y):
        depth = next((step for step in range(len(crust)) if not solid(x, y - step - 2)), None)
        return "." if depth is None else crust[depth][x]

    def pixel(x, y):
        if not filled(x, y):
            return "."
        if not all(filled(x + dx, y + dy) for dx, dy in SIDES):
            return "0"
        if crust_at(x, y) != ".":
            return crust_at(x, y)
        tone = tone_of(stone_at(region, variant, x, y))
        if tone is None:
            return inside[y][x]
        if tone == 2:
            return "1" if crack(x, y) else "2"
        if crack(x, y):
            return str(tone - 2)
        if crust_at(x, y - 1) != "." or not filled(x, y + 2) or not filled(x + 2, y):
            return "3"
        if not solid(x, y + 6):
            return str(tone)
        lit = crack(x, y - 1) and (tone == 4 or crack(x - 1, y) or crack(x - 2, y))
        return str(tone + (lit or (tone == 4 and not filled(x - 2, y))))

    return [[pixel(x, y) for x in range(SIZE)] for y in range(SIZE)]


def blob(region, mask, variant):
    """A square tile whose neighbours in `mask` are rock."""
    def solid(x, y):
        cell = (x // SIZE, y // SIZE)
        return cell not in CELLS or bool(mask & CELLS[cell])

    return rock(region, solid, variant, region.drawings[f"inside{variant if mask == ALL else 0}"])


def incline(region, left, right):
    """A tile whose surface lies that far below its top, at each side."""
    def solid(x, y):
        return y >= floor(left + (right - left) * (x + 0.5) / SIZE)

    return rock(region, solid, 1, region.drawings["inside0"])
