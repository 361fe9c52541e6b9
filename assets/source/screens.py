"""The title, the opening and the ending. The game writes over the top and the lower middle, so the
coyotes keep to the sides, clear of the edges that a window may crop."""

from math import atan2, hypot, sin

from backdrops import draw_headframe, draw_lamp, draw_trestle
from canvas import Canvas, clamp, mix, noise, read_drawings
from region import REGION, point
from scenery import (PINE, SAGUARO, band, buttes, draw_cloud, draw_line, draw_milky_way, draw_moon,
                     draw_range, draw_stars, fill_sky, gradient, hoodoo, wave)
from sprites import first_frame
from waterside import (LAMP, draw_bank, draw_millhouse, draw_walls, draw_waterfall, draw_willow,
                       wall)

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
    layer = Canvas(canvas.width, HEIGHT)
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
    layer = Canvas(canvas.width, HEIGHT)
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


def draw_home_tree(canvas, x, foot, size):
    """The old juniper that marks home, and the lantern that hangs from it."""
    def at(across, up):
        return x + round(across * size), foot - round(up * size)

    tree = Canvas(canvas.width, HEIGHT)
    for width, *points in ((0.13, (0, 0.1), (0.03, 0.3), (-0.03, 0.5), (0.02, 0.7)),
                           (0.06, (0.02, 0.7), (0.14, 0.86), (0.1, 1)),
                           (0.05, (0, 0.6), (-0.16, 0.76), (-0.24, 0.92)),
                           (0.045, (0.04, 0.68), (0.3, 0.72), (0.52, 0.8), (0.82, 0.8))):
        for start, end in zip(points, points[1:]):
            draw_line(tree, at(*start), at(*end), "4a3560", round(width * size))
    for px, py in list(tree.pixels):
        if (px + 2, py) not in tree.pixels or noise(px + py // 4, py // 7) > 0.8:
            tree.put(px, py, "8a6072" if (px + 2, py) not in tree.pixels else "382a52")
    for across, up, radius in ((-0.28, 0.95, 0.2), (0.22, 1.0, 0.17), (0, 1.1, 0.24)):
        (cx, cy), reach = at(across, up), round(radius * size)
        for dx in range(-reach, reach + 1):
            top = round((1 - (dx / reach) ** 2) ** 0.5 * reach * 0.5 + noise(cx, dx // 3) * 3)
            for rise in range(-round(noise(dx // 2, cy) * 3) - 1, top):
                lit = top - rise - noise(dx // 2, rise // 2) * 5
                colour = "679b80" if lit < 0 else "3f6672" if lit < 4 else "2b4460"
                tree.put(cx + dx, cy - rise, colour)
    tree.outline("15122f")
    hook = at(0.76, 0.78)
    canvas.glow(hook[0], hook[1] + 11, LAMP, *((round(size * share), amount) for share, amount in
                                               ((0.56, 0.07), (0.36, 0.11), (0.2, 0.22))))
    canvas.paste(tree, 0, 0)
    draw_line(canvas, hook, (hook[0], hook[1] + 4), "k")
    canvas.draw(DRAWINGS["lantern"], hook[0] - 4, hook[1] + 4)


def draw_sprite(canvas, name, x, foot, facing=1):
    frame = first_frame(name)
    for (dx, dy), colour in frame.pixels.items():
        canvas.put(x + (dx - frame.width // 2) * facing, foot - frame.height + dy,
                   mix(colour, "4a4690", 0.12))


def draw_constellation(canvas, left, top):
    """A running coyote, with a star for each joint."""
    for command, _, *words in FIGURES:
        if command != "stars":
            continue
        stars = [(left + x, top + y) for x, y in map(point, words)]
        for start, end in zip(stars, stars[1:]):
            draw_line(canvas, start, end, "a8875a")
    for x, y in {point(word) for line in FIGURES if line[0] == "stars" for word in line[2:]}:
        canvas.glow(left + x, top + y, "y", (4, 0.16))
        canvas.draw(DRAWINGS["star"], left + x - 2, top + y - 2)


def draw_aurora(canvas):
    for x in range(canvas.width):
        hem = round(68 - x * 0.02 - sin(x / 37) * 9 + sin(x / 13) * 3)
        height = 34 + round(noise(x // 3, "aurora") * 12 + sin(x / 23) * 10)
        for up in range(height):
            strength = 3 - up * 3 // height
            canvas.wash(x, hem - up, ("b86ad9", "4fc9b0", "8ff0a8")[strength - 1],
                        strength * 0.14)


def ending():
    canvas, night = Canvas(WIDTH, HEIGHT), REGION["night"]
    fill_sky(canvas, ((0, "10122f"), (70, "1a2152"), (125, "323f88"), (165, "6263ab"),
                      (195, "a582b8")))
    draw_milky_way(canvas, lambda x: 128 - x * 0.24)
    draw_stars(canvas, 420, 0, 170)
    draw_moon(canvas, 388, 120, 40)
    draw_range(canvas, mirrored(buttes(204, (200, 26, 166, 182), (290, 8, 160, 182),
                                       (400, 50, 168, 184))),
               204, "454b94", "6468b0", "5a5aa2", fade=24)
    draw_range(canvas, [], 222, "2c3474", "4a56a2", "323a7c", [PINE] * 50, fade=18)
    draw_range(canvas, [], 246, "1f2558", "1f2558", "191d48", [PINE] * 40, fade=12)

    draw_crag(canvas, [(490, 166), (420, 162), (352, 160), (350, 167), (372, 178), (418, 190),
                       (428, 216), (420, 280), (490, 280)], night, -1, "191d48")
    draw_props(canvas, night, ("flowers0", 446, 164), ("shrub1", 464, 165), ("grass1", 356, 160))
    for x, y, scale in ((416, 162, 0.62), (380, 161, 0.95)):
        singer = figure("sit", "howl", scale=scale)
        draw_figure(canvas, singer, (x, y), "8f9be0", "232458", 0.86, -1)
    draw_crag(canvas, [(490, 222), (400, 221), (342, 222), (340, 229), (354, 242), (350, 280),
                       (490, 280)], night, -1, "191d48")
    for name, x in (("otter", 356), ("beaver", 381), ("talker", 410)):
        draw_sprite(canvas, name, x, 222, -1)

    draw_home_tree(canvas, 34, 214, 108)
    draw_sprite(canvas, "watch_owl", 88, 128)
    draw_crag(canvas, [(-9, 216), (80, 214), (156, 216), (158, 223), (146, 238), (140, 256),
                       (148, 280), (-9, 280)], night, 1, "191d48")
    draw_props(canvas, night, ("shrub0", 12, 216), ("flowers1", 154, 216), ("flowers0", 26, 216))
    draw_figure(canvas, figure("sit", "howl", scale=1.2), (66, 215), "ffe6c0", "4a4690", 0.24)
    draw_figure(canvas, figure("sit", "scarf", "smile"), (106, 215), "fff0b8", "4a4690", 0.06)
    draw_figure(canvas, small("pup"), (139, 215), "fff0b8", "4a4690", 0.12, -1)
    draw_figure(canvas, small("sleeper"), (50, 216), "fff0b8", "4a4690", 0.16)
    return canvas


def ending_all_coins():
    """It is laid over the ending: lights in the sky, and coins in the tree."""
    canvas = Canvas(WIDTH, HEIGHT)
    draw_aurora(canvas)
    draw_constellation(canvas, 184, 101)
    for x, y, drop in ((36, 104, 10), (56, 108, 6), (100, 132, 2)):
        canvas.glow(x, y + drop + 6, "y", (11, 0.12))
        draw_line(canvas, (x, y), (x, y + drop), "k")
        draw_sprite(canvas, "coin", x, y + drop + 14)
    return canvas


def opening():
    """The whole way home, from the mesa at dawn to the lantern in the night. The game pans it."""
    canvas, sun = Canvas(2 * WIDTH, HEIGHT), (214, 150)
    stops = ((10, "ffe0a0"), (44, "f9a98e"), (84, "c884aa"), (128, "7c68ad"), (176, "3f4690"),
             (226, "1f265c"), (280, "10122f"))
    for y in range(HEIGHT):
        for x in range(canvas.width):
            far = hypot((x - sun[0]) / 3.1, min(0, y - 168))
            canvas.put(x, y, gradient(stops, band(x + y + int(far), int(far), 11)))
    stars = Canvas(460, HEIGHT)
    draw_stars(stars, 200, 0, 130)
    for (x, y), colour in stars.pixels.items():
        if x > y * 1.6:
            canvas.wash(500 + x, y, (*colour[:3], 255), colour[3] / 255)
    canvas.glow(*sun, "6", (52, 0.2), (33, 0.35))
    canvas.glow(*sun, "w", (21, 1))
    draw_moon(canvas, 706, 66, 17)
    for left, base, *radii in ((24, 84, 4, 9, 13, 8, 4), (236, 104, 2, 5, 8, 5, 3),
                               (150, 122, 2, 4, 3, 2), (388, 72, 3, 6, 10, 6, 3)):
        draw_cloud(canvas, left, base, radii, "eda0a8" if base < 90 else "fbc0a0", "fbc9a8")

    draw_range(canvas, buttes(196, (660, 44, 124, 154), (780, 20, 132, 158)),
               196, "3c4288", "5a5ca5", "5a54a0", fade=20)
    draw_range(canvas, buttes(190, (40, 30, 134, 156), (290, 14, 138, 160), (432, 30, 128, 156)),
               190, "8565a3", "b07fa8", "6a5498", fade=30)
    draw_walls(canvas, [wall(506, 596, 96, 204, 6)], "4f5c96", "6f7fb0", "f5a894", 120,
               "5f6aa3", 214)
    draw_waterfall(canvas, 562, 4, 98, 192, "8fb8dc", "d8ecf2")
    draw_headframe(canvas, 352, 118, 166, "4c3566", "96608f")
    draw_trestle(canvas, 384, 448, 172, 204, 16, "4c3566", "96608f")
    draw_range(canvas, [hoodoo(704, 8, 126, 214), hoodoo(736, 6, 152, 214)],
               212, "2c3070", "4a50a0", "4a3c7a", fade=20)
    draw_range(canvas, buttes(210, (350, 38, 150, 174)), 210, "553f7d", "96608f", "4a3c7a", fade=20)
    canvas.draw(DRAWINGS["adit"], 352, 160, {"#": "2b1b30", "+": "c98a7a", "o": LAMP})
    for x, y in ((360, 163), (400, 168), (432, 168)):
        draw_lamp(canvas, x, y, 1)
    for y in range(193, HEIGHT):
        down = y - 193
        middle, half = 560 - down * 2.1 + sin(down / 7) * 22, 46 + down * 0.6
        for x in range(round(middle - half), round(middle + half)):
            shines = y % 2 == 0 and noise(y, (x + y * 5) // 9) > 0.72
            canvas.put(x, y, "f5c0b0" if shines else mix("86a8cf", "55609f", min(1, down // 8 / 5)))
    draw_millhouse(canvas, 498, 200, "2c3c6c", "5a74a0")
    for x, size, left, right in ((524, 24, 456, 540), (616, 48, 588, 668)):
        draw_willow(canvas, x, 200, size, "27426a", "4f8a90")
        draw_bank(canvas, left, right, 202, 9, "27426a", "4f8a90")
    draw_range(canvas, [], 240, "33295c", "33295c", "261f4c", [PINE] * 70, fade=12)

    mesa, night = REGION["mesa"], REGION["night"]
    draw_crag(canvas, [(-9, 202), (60, 200), (148, 200), (150, 207), (134, 220), (122, 240),
                       (126, 256), (140, 280), (-9, 280)], mesa, 1, "3a2444")
    draw_props(canvas, mesa, ("shrub1", 36, 202), ("pebbles1", 56, 202), ("flowers1", 142, 201))
    draw_figure(canvas, figure("stand"), (106, 200), "fff0b8", "7a4f86", 0.06)
    draw_home_tree(canvas, 812, 168, 84)
    draw_crag(canvas, [(970, 170), (880, 168), (792, 168), (790, 175), (806, 192), (818, 220),
                       (812, 250), (800, 280), (970, 280)], night, -1, "191d48")
    draw_props(canvas, night, ("flowers0", 800, 168), ("shrub0", 930, 170))
    draw_figure(canvas, figure("sit", "howl", scale=0.75), (902, 169), "ffe6c0", "4a4690", 0.24, -1)
    draw_figure(canvas, small("pup"), (862, 169), "fff0b8", "4a4690", 0.12, -1)
    return canvas


def render():
    return [{f"screens/{draw.__name__}.png": draw().png(small=True)}
            for draw in (title, opening, ending, ending_all_coins)]
