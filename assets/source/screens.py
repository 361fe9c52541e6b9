"""The title and the ending. The game writes over the top and the lower middle, so the coyotes keep
to the sides, clear of the edges that a window may crop."""

from math import atan2, hypot, sin

from canvas import Canvas, clamp, mix, noise, read_drawings
from region import REGION, point
from scenery import (PINE, SAGUARO, band, buttes, draw_cloud, draw_milky_way, draw_moon, draw_range,
                     draw_stars, fill_sky, gradient, hoodoo, wave)

WIDTH, HEIGHT = 480, 270
DRAWINGS, FIGURES = read_drawings("screens.txt")


def polygon(corners):
    """The pixels whose middles are inside."""
    pixels = set()
    edges = list(zip(corners, corners[1:] + corners[:1]))
    for y in range(int(min(y for _, y in corners)) - 1, int(max(y for _, y in corners)) + 1):
        cuts = sorted(ax + (bx - ax) * (y + 0.5 - ay) / (by - ay)
                      for (ax, ay), (bx, by) in edges if (ay <= y + 0.5) != (by <= y + 0.5))
        for start, end in zip(cuts[::2], cuts[1::2]):
            pixels.update((x, y) for x in range(round(start), round(end)))
    return pixels


def keys_of(rows, left, top):
    return {(left + x, top + y): key for y, row in enumerate(rows)
            for x, key in enumerate(row) if key != "."}


def figure(*names, scale=1):
    """Parts of screens.txt, one over another, as {(x, y): key}."""
    keys = {}
    for command, _, key, *words in (line for name in names for line in FIGURES if line[1] == name):
        if command == "mark":
            keys |= keys_of(DRAWINGS[key], *point(words[0]))
            continue
        pixels = polygon([(x * scale, y * scale) for x, y in map(point, words)])
        if command == "edged":
            keys |= {(x - 1, y): "N" for x, y in pixels if (x - 1, y) in keys}
        keys |= dict.fromkeys(pixels, key)
    return keys


def small(name):
    rows = DRAWINGS[name]
    return keys_of(rows, -len(rows[0]) // 2, -len(rows))


def draw_figure(canvas, keys, feet, light, shade, dusk=0.0, facing=1):
    """Lit along its front and shaded along its back; `dusk` sinks all of it toward the shade."""
    layer = Canvas(WIDTH, HEIGHT)
    for (x, y), key in keys.items():
        colour = mix(key, shade, dusk * (key not in "ktT"))
        if key != "k" and ((x + 1, y) not in keys or (x, y - 1) not in keys):
            colour = mix(colour, light, 0.55)
        elif key != "k" and (x - 2, y + 1) not in keys and y < -1:
            colour = mix(colour, shade, 0.3)
        layer.put(feet[0] + x * facing, feet[1] + y, colour)
    layer.outline("k")
    canvas.paste(layer, 0, 0)


def draw_crag(canvas, corners, region, facing, shade):
    """Beds of rock that catch the light at the top and on the side that they face."""
    def slab(x, y):
        level = y + wave(x, 5) * 4 + wave(x * 2 + y * 6, 6) * 2 + x * facing * 0.06
        bed = int(level / 8 + sin(level / 5) * 0.55)
        along = x + noise(bed) * 90 + y * (noise(bed, 2) - 0.5) * 1.6
        return bed, int(along // (26 + bed % 3 * 17))

    outline = polygon(corners)
    pixels = {(x + round(noise(slab(x, y)[0], 1) * 5) * facing, y) for x, y in outline} | outline
    crust = region.drawings["top1"]
    layer = Canvas(WIDTH, HEIGHT)
    for x, y in pixels:
        down = next(step for step in range(HEIGHT) if (x, y - step - 1) not in pixels)
        back = next(step for step in range(WIDTH) if (x + (step + 1) * facing, y) not in pixels)
        here = slab(x, y)
        reach = min(back * 0.9, down * 1.3) + noise(here) * 16
        tone = 4 if reach < 15 else 3 if reach < 34 else 2
        if here != slab(x, y + 1) or here != slab(x + 1, y):
            tone = max(1, tone - 2)
        elif here != slab(x, y - 1) and (tone > 2 or noise(here, 1) > 0.6):
            tone += 1
        key = str(tone)
        if down < len(crust) and y < corners[0][1] + 16:
            key = crust[down][x % 16].replace(".", key)
        depth = clamp((band(x, y, 9) - corners[0][1] - 9) / 80)
        layer.put(x, y, mix(region.palette[key], shade, depth))
    layer.outline(region.palette["0"])
    canvas.paste(layer, 0, 0)


def draw_props(canvas, region, *props):
    """Each is a tile's name and the place of its foot."""
    for name, x, y in props:
        for (dx, dy), colour in region.drawn(name).pixels.items():
            canvas.wash(x + dx - 8, y + dy - 16, (*colour[:3], 255), colour[3] / 255)


def mirrored(shapes):
    return [((WIDTH - 1 - x, y, light) for x, y, light in shape) for shape in shapes]


def draw_river(canvas, top, source, water, glint):
    for y in range(top, HEIGHT):
        down = y - top
        middle = source + sin(down ** 0.62 * 0.85) * (6 + down * 0.3)
        half = 2 + down * 0.2
        for x in range(round(middle - half), round(middle + half)):
            ripple = noise(y, (x + y * 3) // 7) > 0.6 + abs(x - middle) / half * 0.35
            colour = glint if ripple else gradient(water, band(x, y, 6))
            canvas.wash(x, y, colour, min(1, (down + 2) / 10))


def title():
    canvas, sun = Canvas(WIDTH, HEIGHT), (372, 146)
    stops = ((0, "3d4287"), (44, "6c5aa3"), (84, "c278a6"), (118, "f59c8a"), (150, "ffd590"))
    fill_sky(canvas, stops)
    draw_stars(canvas, 44, 0, 50)
    for x, y in canvas.pixels:
        if sin(atan2(y - sun[1], x - sun[0]) * 13) > 0.3:
            canvas.wash(x, y, "6", max(0, 5 - hypot(x - sun[0], y - sun[1]) // 36) * 0.025)
    canvas.glow(*sun, "6", (62, 0.16), (42, 0.28), (28, 0.6))
    canvas.glow(*sun, "w", (22, 1))
    for left, base, *radii in ((-6, 84, 5, 10, 15, 9, 6, 3), (408, 72, 3, 7, 12, 16, 9),
                               (300, 124, 2, 4, 6, 4, 2), (392, 132, 2, 3, 5, 3, 2),
                               (150, 126, 2, 5, 7, 4, 3)):
        behind = gradient(stops, base)
        draw_cloud(canvas, left, base, radii, mix(behind, "ffb4a0", 0.6),
                   mix(behind, "ffdca0", 0.8))

    draw_range(canvas, mirrored(buttes(172, (178, 14, 138, 152), (250, 38, 144, 156),
                                       (420, 40, 134, 150), (156, 3, 140, 154))),
               172, "cf8299", "f0a48f", "e59a94", fade=24)
    draw_range(canvas, [*buttes(196, (461, 30, 104, 156), (417, 4, 118, 160)),
                        *mirrored(buttes(196, (446, 14, 140, 168)))],
               196, "96608f", "d9858a", "a86a92", fade=30)
    draw_range(canvas, [], 212, "7a4f86", "7a4f86", "68457c", [SAGUARO] * 13, fade=12)
    draw_range(canvas, [], 240, "553a6e", "553a6e", "4c3566", [SAGUARO] * 9, fade=12)
    draw_river(canvas, 170, 372, ((170, "ffe0a0"), (215, "f59c8a"), (270, "a0689f")), "ffeab0")
    draw_range(canvas, buttes(280, (466, 34, 214, 256), (414, 6, 232, 260)), 280,
               "3a2850", "5d3a66", "33234a")
    for x, y in ((322, 104), (336, 97), (343, 108)):
        canvas.draw(DRAWINGS["bird"], x, y, {"#": "7a4f86"})

    mesa = REGION["mesa"]
    draw_crag(canvas, [(-9, 202), (60, 200), (148, 200), (150, 207), (134, 220), (122, 240),
                       (126, 256), (140, 280), (-9, 280)], mesa, 1, "3a2444")
    draw_props(canvas, mesa, ("shrub1", 16, 202), ("pebbles1", 40, 202), ("flowers0", 56, 201),
               ("grass1", 72, 201), ("flowers1", 142, 201))
    draw_figure(canvas, figure("stand"), (106, 200), "fff0b8", "7a4f86", 0.06)
    return canvas


def ending():
    canvas, night = Canvas(WIDTH, HEIGHT), REGION["night"]
    fill_sky(canvas, ((0, "10122f"), (70, "1a2152"), (125, "323f88"), (165, "6263ab"),
                      (195, "a582b8")))
    draw_milky_way(canvas, lambda x: 128 - x * 0.24)
    draw_stars(canvas, 420, 0, 170)
    draw_moon(canvas, 388, 140, 40)
    for step in range(26):  # a shooting star
        canvas.wash(60 + step, 44 + step // 2, "w", (step / 25) ** 2)
    draw_range(canvas, mirrored(buttes(204, (200, 26, 166, 182), (290, 8, 160, 182),
                                       (400, 50, 168, 184))),
               204, "454b94", "6468b0", "5a5aa2", fade=24)
    draw_range(canvas, mirrored([hoodoo(462, 10, 122, 226)]), 222, "2c3474", "4a56a2", "323a7c",
               [PINE] * 50, fade=18)
    draw_range(canvas, [], 246, "1f2558", "1f2558", "191d48", [PINE] * 40, fade=12)

    for firefly in range(16):
        x = int(noise(firefly, 3) * 60) + 140 + firefly % 2 * 170
        y = int(190 + noise(firefly, 4) * 66)
        canvas.glow(x, y, "e8f08a", (3, 0.08), (1, 0.25), (0, 0.9))

    draw_crag(canvas, [(490, 186), (420, 182), (352, 180), (350, 187), (368, 202), (382, 226),
                       (378, 250), (364, 280), (490, 280)], night, -1, "191d48")
    draw_props(canvas, night, ("flowers0", 446, 184), ("shrub1", 464, 185), ("grass1", 356, 180))
    for x, y, scale in ((416, 182, 0.62), (380, 181, 0.95)):
        singer = figure("sit", "howl", scale=scale)
        draw_figure(canvas, singer, (x, y), "8f9be0", "232458", 0.86, -1)

    draw_crag(canvas, [(-9, 216), (80, 214), (166, 216), (168, 223), (154, 238), (148, 256),
                       (156, 280), (-9, 280)], night, 1, "191d48")
    draw_props(canvas, night, ("shrub0", 12, 216), ("flowers1", 162, 216), ("flowers0", 26, 216))
    draw_figure(canvas, figure("sit", "howl", scale=1.3), (66, 215), "dfe6ff", "4a4690", 0.3)
    draw_figure(canvas, figure("sit", "scarf", "smile"), (106, 215), "f3f4ff", "4a4690", 0.1)
    draw_figure(canvas, small("pup"), (143, 215), "f3f4ff", "4a4690", 0.16, -1)
    draw_figure(canvas, small("sleeper"), (50, 216), "f3f4ff", "4a4690", 0.16)
    return canvas


def render():
    return [{f"screens/{draw.__name__}.png": draw().png()} for draw in (title, ending)]
