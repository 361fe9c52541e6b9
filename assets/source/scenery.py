"""Brushes for the backdrops and the screens. Light comes from the left.

A shape yields (x, y, light), with light from 0 to 1, and a range gives it its colours.
"""

from math import hypot, pi, sin

from canvas import clamp, mix, noise

SAGUARO = ("...#...", "...#...", "...#.#.", ".#.#.#.", ".#.###.", ".###...", "...#...", "...#...",
           "...#...")
PINE = ("...#...", "...#...", "..###..", "...#...", "..###..", ".#####.", "..###..", ".#####.",
        "#######", "...#...", "...#...")


def wave(x, seed, period=512):
    """A gentle wobble, within about 1 of zero."""
    return sum(sin(2 * pi * (x * cycles / period + noise(seed, cycles))) * weight
               for cycles, weight in ((3, 0.55), (7, 0.3), (17, 0.15)))


def band(x, y, height):
    """The first row of the flat band of colour that a pixel takes, dithered at the seams."""
    return (y + (x + y) % 2 * 2) // height * height


def gradient(stops, y):
    for (start, upper), (end, lower) in zip(stops, stops[1:]):
        if y < end:
            return mix(upper, lower, clamp((y - start) / (end - start)))
    return mix(stops[-1][1], "w", 0)


def fill_sky(canvas, stops):
    for y in range(canvas.height):
        for x in range(canvas.width):
            canvas.put(x, y, gradient(stops, band(x, y, 12)))


def draw_cloud(canvas, left, base, radii, light, shade):
    """Puffs of those radii, from left to right, on a flat base."""
    puffs, centre = [], left
    for radius in radii:
        puffs.append((centre + radius * 0.8, radius))
        centre += radius * 1.35 + 2

    def inside(x, y):
        return y <= base and any(hypot((x - cx) / 1.35, y - base + r * 0.25) < r for cx, r in puffs)

    for y in range(base - 2 * max(radii), base + 1):
        for x in range(left - 10, round(centre) + 10):
            if inside(x, y):
                lit = inside(x + 3, y + 2) and y < base - 2 + sin(x / 4) * 1.4
                canvas.put(x, y, light if lit else shade)
    for x in range(left - 12, round(centre) + 12):
        canvas.put(x, base, shade)
        if sin((x - left) / 9) > 0:
            canvas.wash(x + 5, base + 3, shade, 0.6)


def draw_stars(canvas, count, top, bottom):
    """They thin out toward the bottom, and a few twinkle."""
    for star in range(count):
        x = int(noise(star, "x") * canvas.width)
        y = int(top + noise(star, "y") ** 1.3 * (bottom - top))
        colour = "wi6ip"[star % 5]
        canvas.wash(x, y, colour, (0.25, 0.4, 0.25, 0.8)[star % 4])
        if star % 23 == 0:
            canvas.put(x, y, "w")
            for step in range(1, 3 if star % 3 == 0 else 2):
                for dx, dy in ((step, 0), (-step, 0), (0, step), (0, -step)):
                    canvas.wash(x + dx, y + dy, colour, 0.5 / step)


def draw_milky_way(canvas, middle):
    """A band of star dust along the rows middle(x)."""
    for x in range(canvas.width):
        centre = middle(x)
        for y in range(int(centre) - 40, int(centre) + 40):
            ragged = (wave(x * 2 + y * 3, 1, canvas.width) * 6
                      + wave(x * 3 - y * 5, 2, canvas.width) * 4)
            density = 1 - abs(y - centre + ragged) / 30
            rift = abs(y - centre - 2 + wave(x * 2, 3, canvas.width) * 6 + ragged / 2) < 2.5
            level = int(clamp(density - 0.45 * rift + (x + y) % 2 * 0.07) * 3.9)
            canvas.wash(x, y, "7a6cf0", level * 0.1)
            if noise(x, y) < density * 0.035:
                canvas.wash(x, y, "i", 0.35)


def draw_moon(canvas, x, y, radius):
    canvas.glow(x, y, "9db4f5", (radius * 3, 0.07), (radius * 2, 0.1), (radius + 5, 0.2))
    canvas.glow(x, y, "c9d0f2", (radius, 1))
    canvas.glow(x - 1, y - 1, "f6f4e8", (radius - 2, 1))
    for dx, dy, size in ((-0.35, -0.3, 0.22), (0.3, 0.2, 0.28), (-0.25, 0.45, 0.14),
                         (0.25, -0.5, 0.1), (0.05, 0.4, 0.16)):
        canvas.glow(x + round(dx * radius), y + round(dy * radius), "d9dcf0",
                    (round(size * radius), 1))


def butte(centre, half, summit, foot, floor):
    """A fluted cliff on a skirt of scree."""
    def reach(y, side):
        if y < foot:
            down = y - summit
            cap = min(half * 0.3, 5) * (down < 3) + (down < 1)
            ledge = (down + noise(centre, side) * 11) // 11
            return half - cap + ledge * min(1.2, half / 5) + noise(centre, side, ledge) * 1.2
        down = y - foot
        return reach(foot - 1, side) + 1 + down * 1.2 + down * down * 0.018 + down * 0.28

    for y in range(summit, floor):
        left, right = round(centre - reach(y, 0)), round(centre + reach(y, 1))
        for x in range(left, right + 1):
            across = (x - left) / max(1, right - left)
            flute = (x + round(2 * sin(x * 0.7)) + (y + x // 9 * 5) // 19) // 3
            if y < summit + int(noise(centre, x // 7) ** 2 * 4):
                continue
            if y < foot + noise(centre, x // 4) * 3 - 2:
                light = float(across < 0.12 + noise(centre, flute) ** 2 * 0.62)
                seam = y - summit in (5, 9) or foot - y in (5, 8)
                if seam and noise(y, x // 6) > 0.2:
                    light = 0.4 if light else 0.22
            else:
                gully = sin(across * 34 + centre) * 0.09
                light = 0.7 * (across + gully < 0.4)
                if (y - foot) % 7 == 6 and noise(y, x // 8) > 0.3:
                    light = 0.3 if light else 0.18
            yield x, y, light


def spire(centre, half, tip, root):
    """A knobbly cone, which hangs if its tip is below its root."""
    for y in range(min(tip, root), max(tip, root)):
        along = (y - tip) / (root - tip)
        left, right = (1 + half * (0.34 * along ** 0.6 + 0.66 * along ** 3)
                       + noise(centre, side, (y + side * 3) // 7) * min(3.5, along * 14)
                       for side in (0, 1))
        for x in range(round(centre - left), round(centre + right)):
            across = (x - centre + left) / (left + right)
            yield x, y, 1 if across < 0.16 else 0.45 * (across < 0.3 + noise(centre, y // 5) * 0.2)


def hoodoo(centre, half, summit, floor):
    """A stack of worn beds under a capstone."""
    for y in range(summit, floor):
        down = y - summit
        bed, within = divmod(down + 4, 13)
        bulge = sin(pi * (within + 0.5) / 13) ** 0.5 * (2 + noise(centre, bed) * 3)
        reach = half * (0.5 + down / 90 + (down / 110) ** 3) + bulge
        if down < 8:
            reach = half * 0.6 + 5 * sin(pi * (down + 0.7) / 8.6) ** 0.5
        middle = centre + noise(centre, bed, 0) * 3
        for x in range(round(middle - reach), round(middle + reach)):
            across = (x - middle + reach) / (2 * reach)
            lit = across < 0.42 - abs(within - 4) * 0.035 or down == 0
            yield x, y, 0 if within == 0 else 1 if lit else 0.3 * (across < 0.6)


def arch(centre, half, summit, floor):
    """A natural bridge."""
    def inside(x, y):
        dx, rise = abs(x - centre), (floor - y) / (floor - summit)
        rough = noise(centre, x > centre, y // 5) * 0.05 + noise(centre, x // 7) * 0.04
        outer = (dx / (half * (1.35 - 0.35 * rise))) ** 4 + abs(rise) ** 6 + rough * 2 < 1
        hole = (abs(x - centre - 4) / (half * 0.68)) ** 2.4 + abs(rise / 0.84) ** 4 <= 1 + rough
        return outer and not hole

    for y in range(summit, floor):
        for x in range(centre - half * 3 // 2, centre + half * 3 // 2):
            if inside(x, y):
                bite = 3 + int(noise(centre, y // 3) * 6)
                lit = not inside(x - bite, y - 2) or not inside(x, y - 2)
                yield x, y, 1 if lit else 0.3 * (y % 6 == 0 and noise(y, x // 9) > 0.3)


def draw_range(canvas, shapes, floor, shadow, sunlit, mist, plants=(), fade=36):
    """Shapes on a rolling plain that sinks into mist around the row `floor`."""
    lights = {(x, y): 0 for x in range(canvas.width)
              for y in range(round(floor - 10 + wave(x, floor) * 4), canvas.height)}
    for shape in shapes:
        for x, y, light in shape:
            lights[x % canvas.width if canvas.wraps else x, y] = light
    for index, plant in enumerate(plants):
        x = int((index + noise(index, floor) * 0.8) * canvas.width / len(plants))
        tops = [min(y for y in range(canvas.height) if ((x + dx) % canvas.width, y) in lights)
                for dx in (-9, 0, 9)]
        if max(tops) - min(tops) < 12:  # nothing grows on the face of a cliff
            for dy, row in enumerate(plant, tops[1] - len(plant) + 1):
                for dx in (dx for dx, mark in enumerate(row, -3) if mark == "#"):
                    lights.setdefault((x + dx, dy), 0)
    for (x, y), light in lights.items():
        depth = clamp((band(x, y, 6) - floor - 6) / fade + 1)
        canvas.put(x, y, mix(mix(shadow, sunlit, light), mist, depth))


def buttes(floor, *sizes):
    """Each is a centre, a half-width, a summit and the foot of its cliff; back to front."""
    return [butte(*size, floor + 8) for size in sizes]


def draw_line(canvas, start, end, colour, width=1):
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
    for step in range(steps + 1):
        x, y = (round(a + (b - a) * step / steps) for a, b in zip(start, end))
        canvas.draw([[colour] * width] * width, x, y)
