"""The morning sky and three seamless layers of rock, lit from the left and fading with distance."""

from math import hypot, pi, sin
from zlib import crc32

from canvas import Canvas, mix

WIDTH, HEIGHT = 512, 288
SUN = (92, 74)
SKY = ((0, "s"), (60, mix("s", "i", 0.55)), (96, mix("i", "p", 0.6)), (124, mix("p", "6", 0.35)),
       (156, "6"))
# Left, base, and the radii of the puffs from left to right.
CLOUDS = ((150, 44, (4, 8, 14, 10, 12, 6, 3)), (318, 66, (3, 7, 11, 17, 11, 8, 4)),
          (8, 30, (3, 6, 9, 6, 3)), (40, 92, (2, 4, 6, 4, 5, 3, 2)), (282, 22, (2, 5, 4, 2)),
          (226, 88, (2, 4, 6, 4, 2)), (470, 40, (4, 9, 13, 8, 10, 4)),
          (556, 84, (3, 6, 10, 7, 3)))
# Centre, half-width, summit and the foot of the cliff, back to front.
FAR = ((30, 30, 52, 66), (150, 9, 34, 60), (168, 3, 42, 60), (250, 44, 44, 62),
       (345, 4, 40, 64), (420, 22, 28, 56), (452, 4, 38, 58))
MID = ((8, 5, 66, 96), (196, 4, 42, 84), (158, 25, 28, 80), (300, 16, 82, 102),
       (362, 3, 56, 88), (414, 36, 48, 86), (378, 5, 50, 88))
NEAR = ((100, 22, 116, 152), (44, 34, 88, 144), (250, 30, 124, 160), (322, 7, 96, 150),
        (304, 4, 112, 152), (470, 26, 112, 154))
DEEP = ((20, 50, 208, 250), (170, 56, 196, 244), (280, 12, 216, 252), (380, 44, 202, 248))
SAGUARO = ("...#...", "...#...", "...#.#.", ".#.#.#.", ".#.###.", ".###...", "...#...", "...#...",
           "...#...")


def noise(*seed):
    """A repeatable number in [0, 1)."""
    return (crc32(repr(seed).encode()) ** 2 >> 16 & 0xFFFF) / 0x10000


def wave(x, seed):
    """A gentle wobble, within about 1 of zero, that repeats with the layer."""
    return sum(sin(2 * pi * (x * cycles / WIDTH + noise(seed, cycles))) * weight
               for cycles, weight in ((3, 0.55), (7, 0.3), (17, 0.15)))


def band(x, y, height):
    """The first row of the flat band of colour that a pixel takes, dithered at the seams."""
    return (y + (x + y) % 2 * 2) // height * height


def sky_colour(y):
    for (start, upper), (end, lower) in zip(SKY, SKY[1:]):
        if y < end:
            return mix(upper, lower, (y - start) / (end - start))
    return mix(SKY[-1][1], "6", 0)


def draw_cloud(canvas, left, base, radii):
    puffs, centre = [], left
    for radius in radii:
        puffs.append((centre + radius * 0.8, radius))
        centre += radius * 1.35 + 2

    def inside(x, y):
        return y <= base and any(hypot((x - cx) / 1.35, y - base + r * 0.25) < r for cx, r in puffs)

    shade = mix(mix("p", "w", 0.4), sky_colour(base), 0.25)
    for y in range(base - 2 * max(radii), base + 1):
        for x in range(left - 10, round(centre) + 10):
            if inside(x, y):
                lit = inside(x + 3, y + 2) and y < base - 2 + sin(x / 4) * 1.4
                canvas.put(x, y, mix("w", sky_colour(base), 0.15) if lit else shade)
    for x in range(left - 12, round(centre) + 12):
        canvas.put(x, base, shade)
        if sin((x - left) / 9) > 0:
            canvas.put(x + 5, base + 3, mix(shade, sky_colour(base), 0.4))


def sky():
    canvas = Canvas(640, 360)
    colours = [sky_colour(y) for y in range(canvas.height + 2)]
    for y in range(canvas.height):
        for x in range(canvas.width):
            colour = colours[band(x, y, 12)]
            distance = hypot(x - SUN[0], y - SUN[1])
            for radius, glow, amount in ((46, "6", 0.2), (31, "6", 0.4), (20, "6", 0.8),
                                         (16.5, "w", 1)):
                if distance < radius:
                    colour = mix(colour, glow, amount)
            canvas.put(x, y, colour)
    for cloud in CLOUDS:
        draw_cloud(canvas, *cloud)
    return canvas


def butte_pixels(centre, half, summit, foot, floor):
    """Yields (x, y, light) for a fluted cliff on a skirt of scree; light runs from 0 to 1."""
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
            yield x % WIDTH, y, light


def draw_range(canvas, buttes, floor, shadow, sunlit, mist, plants=0):
    """Buttes on a rolling plain that sinks into mist around the row `floor`."""
    lights = {(x, y): 0 for x in range(WIDTH)
              for y in range(round(floor - 10 + wave(x, floor) * 4), HEIGHT)}
    for butte in buttes:
        lights.update({(x, y): light for x, y, light in butte_pixels(*butte, floor + 8)})
    for plant in range(plants):
        x = int((plant + noise(plant, floor) * 0.8) * WIDTH / plants)
        top = min(y for y in range(HEIGHT) if (x, y) in lights) - len(SAGUARO) + 1
        for dy, row in enumerate(SAGUARO):
            for dx in (dx for dx, mark in enumerate(row) if mark == "#"):
                lights.setdefault(((x + dx - 3) % WIDTH, top + dy), 0)
    for (x, y), light in lights.items():
        depth = min(1, max(0, (band(x, y, 6) - floor + 30) / 36))
        canvas.put(x, y, mix(mix(shadow, sunlit, light), mist, depth))


def render():
    far, mid, near = (Canvas(WIDTH, HEIGHT) for _ in range(3))
    draw_range(far, FAR, 96, mix(mix("h", "i", 0.35), "p", 0.4), mix("p", "6", 0.2),
               mix("p", "6", 0.3))
    draw_range(mid, MID, 134, mix("h", "p", 0.15), mix(mix("p", "4", 0.18), "h", 0.1),
               mix("h", "p", 0.62))
    draw_range(near, NEAR, 204, mix("h", "v", 0.38), mix(mix("h", "4", 0.15), "v", 0.05),
               mix("h", "v", 0.18), plants=11)
    draw_range(near, DEEP, 280, mix("h", "v", 0.58), mix("h", "v", 0.36), mix("h", "v", 0.7))
    layers = {"sky": sky(), "far": far, "mid": mid, "near": near}
    return [{f"backdrops/mesa_{name}.png": canvas.png()} for name, canvas in layers.items()]
