"""Each region's sky and three layers of scenery, which repeat sideways and fade with distance.

A layer is clear at its top, and all of a region's layers end in one colour, so that no edge shows
however far a tall level slides them apart.
"""

from math import cos, hypot, pi, sin

from canvas import Canvas, clamp, mix, noise, read_drawings
from scenery import (PINE, SAGUARO, arch, band, buttes, draw_cloud, draw_line, draw_milky_way,
                     draw_moon, draw_range, draw_stars, fill_sky, gradient, hoodoo, spire)
from waterside import (LAMP, draw_bank, draw_millhouse, draw_silhouette, draw_walls, draw_waterfall,
                       draw_willow, reflect, wall, wheel)

WIDTH, HEIGHT = 512, 288
PROPS, _ = read_drawings("backdrops.txt")
FLAME = "ffb347"


def canvases():
    return Canvas(640, 360, wraps=True), *(Canvas(WIDTH, HEIGHT, wraps=True) for _ in range(3))


def sink(colour, far, mid, near):
    for layer, start in ((far, 170), (mid, 168), (near, 252)):
        for (x, y), pixel in layer.pixels.items():
            layer.pixels[x, y] = mix(pixel, colour, clamp((band(x, y, 6) - start) / 30))


def mesa():
    sky, far, mid, near = canvases()
    stops = ((0, "s"), (60, mix("s", "i", 0.55)), (96, mix("i", "p", 0.6)),
             (124, mix("p", "6", 0.35)), (156, "6"))
    fill_sky(sky, stops)
    sky.glow(92, 74, "6", (46, 0.2), (31, 0.4), (20, 0.8))
    sky.glow(92, 74, "w", (16, 1))
    for left, base, *radii in ((150, 44, 4, 8, 14, 10, 12, 6, 3), (318, 66, 3, 7, 11, 17, 11, 8, 4),
                               (8, 30, 3, 6, 9, 6, 3), (40, 92, 2, 4, 6, 4, 5, 3, 2),
                               (282, 22, 2, 5, 4, 2), (226, 88, 2, 4, 6, 4, 2),
                               (470, 40, 4, 9, 13, 8, 10, 4), (556, 84, 3, 6, 10, 7, 3)):
        behind = gradient(stops, base)
        draw_cloud(sky, left, base, radii, mix("w", behind, 0.15),
                   mix(mix("p", "w", 0.4), behind, 0.25))

    draw_range(far, buttes(96, (30, 30, 52, 66), (150, 9, 34, 60), (168, 3, 42, 60),
                           (250, 44, 44, 62), (345, 4, 40, 64), (420, 22, 28, 56),
                           (452, 4, 38, 58)),
               96, mix(mix("h", "i", 0.35), "p", 0.4), mix("p", "6", 0.2), mix("p", "6", 0.3))
    draw_range(mid, buttes(134, (8, 5, 66, 96), (196, 4, 42, 84), (158, 25, 28, 80),
                           (300, 16, 82, 102), (362, 3, 56, 88), (414, 36, 48, 86),
                           (378, 5, 50, 88)),
               134, mix("h", "p", 0.15), mix(mix("p", "4", 0.18), "h", 0.1), mix("h", "p", 0.62))
    draw_range(near, buttes(204, (100, 22, 116, 152), (44, 34, 88, 144), (250, 30, 124, 160),
                            (322, 7, 96, 150), (304, 4, 112, 152), (470, 26, 112, 154)),
               204, mix("h", "v", 0.38), mix(mix("h", "4", 0.15), "v", 0.05), mix("h", "v", 0.18),
               [SAGUARO] * 11)
    deep = mix("h", "v", 0.7)
    draw_range(near, buttes(280, (20, 50, 208, 250), (170, 56, 196, 244), (280, 12, 216, 252),
                            (380, 44, 202, 248)),
               280, mix("h", "v", 0.58), mix("h", "v", 0.36), deep)
    sink(deep, far, mid, near)
    return sky, far, mid, near


def scatter_spires(seed, count, half, tips, root, width=WIDTH):
    """Spread evenly, with their tips between two rows. The longer are the thicker."""
    for index in range(count):
        length = noise(seed, index) ** 1.6
        yield spire(int((index + noise(index, seed)) * width / count), half * (0.6 + length),
                    round(tips[0] + (tips[1] - tips[0]) * length), root)


def draw_lamp(canvas, x, y, size):
    canvas.glow(x, y, FLAME, (size * 7, 0.06), (size * 4, 0.1), (size * 2, 0.2))
    canvas.draw([[mix(FLAME, "6", 0.4)] * size] * (size + 1), x - size // 2, y - size // 2)


def draw_trestle(canvas, left, right, deck, floor, bay, colour, lit):
    for x in range(left, right + 1, bay):
        for y in range(deck + 2, floor, bay):
            if x + bay <= right:
                draw_line(canvas, (x, y), (x + bay, y), colour)
                draw_line(canvas, (x, y), (x + bay, y + bay), colour)
                draw_line(canvas, (x + bay, y), (x, y + bay), colour)
        draw_line(canvas, (x, deck), (x, floor), colour, 2)
        draw_line(canvas, (x, deck), (x, floor), lit)
    draw_line(canvas, (left - 4, deck), (right + 4, deck), colour, 3)
    draw_line(canvas, (left - 4, deck), (right + 6, deck), lit)


def draw_headframe(canvas, x, top, floor, colour, lit):
    """The tower and wheel that wind a cage up its shaft."""
    draw_trestle(canvas, x - 9, x + 9, top, floor, 18, colour, lit)
    draw_line(canvas, (x + 9, top), (x + 50, floor), colour, 2)
    rim = [(x + round(10 * cos(turn * pi / 8)), top - 9 + round(10 * sin(turn * pi / 8)))
           for turn in range(16)]
    for turn, point in enumerate(rim):
        draw_line(canvas, point, rim[turn - 1], colour, 2)
        if turn % 2 == 0:
            draw_line(canvas, point, (x, top - 9), colour)
    draw_line(canvas, rim[8], (x - 46, floor), colour)


def draw_crystals(canvas, x, y, size, rock):
    canvas.glow(x, y - size // 2, "9a58cf", (size * 3 // 2, 0.06), (size, 0.09))
    for lean, length in ((-0.8, 0.55), (0.7, 0.7), (-0.12, 1)):
        height = round(size * length)
        for up in range(height):
            half = min(size // 7 + 1, height - up)
            for dx in range(-half, half):
                facet = "c98ae8" if dx < -half / 2 else "8a4cbd" if dx < half / 2 else "5b3585"
                canvas.put(x + round(lean * (up + 4)) + dx, y - up,
                           mix(rock, facet, min(0.55, (up // 3 + 1) * 0.14)))
    for down in range(24):  # the mound that they grow from
        half = round(size * 0.3 + down ** 0.7 * 3 + noise(x, down // 2) * 3)
        for dx in range(-half, half):
            canvas.wash(x + dx, y - 3 + down, rock, clamp((24 - band(dx, down, 4)) / 16))


def mine():
    sky, far, mid, near = canvases()
    fill_sky(sky, ((12, "241623"), (60, "412230"), (108, "6c3638"), (150, "99543f")))
    for seed, count, tips, shadow, lit in ((1, 46, (44, 104), "47242e", "572b30"),
                                           (2, 34, (22, 72), "2f1a27", "3d202b")):
        for stalactite in scatter_spires(seed, count, 18, tips, 0, sky.width):
            for x, y, light in stalactite:
                sky.put(x, y, mix("241623", mix(shadow, lit, light), clamp(band(x, y, 8) / 48)))

    draw_trestle(far, 0, WIDTH, 66, 110, 16, "6d373a", "7a3f3b")
    draw_range(far, scatter_spires(3, 17, 20, (62, 4), 112), 108, "66343a", "7c413d", "884b3e",
               fade=54)
    for x in range(24, WIDTH, 64):
        draw_lamp(far, x, 62, 1)

    timber, lit = "532c36", "623439"
    draw_trestle(mid, 30, 222, 92, 150, 24, timber, lit)
    draw_headframe(mid, 368, 52, 150, timber, lit)
    for x in (96, 118, 140):
        mid.draw(PROPS["cart"], x, 92 - len(PROPS["cart"]), {"#": timber, "+": lit, "o": "94553e"})
    draw_range(mid, [*scatter_spires(4, 13, 18, (124, 84), 160), spire(22, 44, 22, 160),
                     spire(44, 30, 66, 160), spire(232, 40, 34, 160), spire(258, 26, 74, 160),
                     spire(464, 30, 56, 160)], 156, "4b2834", "65353a", "66363a", fade=48)
    for x, y in ((79, 100), (175, 100), (369, 62), (369, 98)):
        draw_lamp(mid, x, y, 2)

    rock, timber, lit = "37202f", "3a2130", "4a2934"
    for left, right, deck in ((128, 200, 140), (392, 428, 112)):
        draw_trestle(near, left, right, deck, 220, 36, timber, lit)
        draw_line(near, (left + 18, deck), (left + 18, deck + 7), timber)
    draw_range(near, [*scatter_spires(5, 11, 24, (180, 132), 222), spire(70, 46, 70, 222),
                      spire(304, 42, 92, 222)], 216, rock, "4e2b38", "472735", fade=42)
    draw_range(near, scatter_spires(6, 14, 24, (240, 196), HEIGHT),
               284, "2b1927", "3f2330", "281826")
    for x, y, size in ((92, 186, 24), (282, 180, 18), (474, 198, 26), (200, 250, 18),
                       (380, 256, 22)):
        draw_crystals(near, x, y, size, rock)
    for x, y in ((146, 150), (410, 122)):
        draw_lamp(near, x, y, 3)
    sink("281826", far, mid, near)
    return sky, far, mid, near


def night():
    sky, far, mid, near = canvases()
    stops = ((12, "10122f"), (44, "1a2152"), (72, "323f88"), (100, "5f62ab"), (132, "a582b8"))
    fill_sky(sky, stops)
    draw_milky_way(sky, lambda x: 62 - 38 * sin(2 * pi * (x - 230) / sky.width))
    draw_stars(sky, 420, 0, 140)
    draw_moon(sky, 84, 48, 17)
    for left, base, *radii in ((88, 68, 2, 4, 6, 4, 3, 2), (10, 84, 2, 5, 3, 2),
                               (300, 92, 2, 4, 7, 5, 3), (520, 70, 3, 6, 4, 2)):
        behind = gradient(stops, base)
        draw_cloud(sky, left, base, radii, mix(behind, "c9d0f2", 0.35), mix(behind, "c9d0f2", 0.14))

    draw_range(far, buttes(104, (60, 52, 58, 74), (190, 12, 46, 70), (212, 3, 52, 70),
                           (330, 60, 52, 72), (446, 5, 44, 72)),
               104, "474d97", "5f64ad", "5d5da5")
    draw_range(mid, [*buttes(142, (20, 30, 62, 104), (452, 18, 84, 110)), arch(270, 56, 46, 150),
                     hoodoo(120, 7, 66, 150), hoodoo(146, 5, 88, 150), hoodoo(384, 6, 74, 150)],
               142, "2c3474", "4a56a2", "444b94", fade=48)
    draw_range(near, [*buttes(208, (70, 44, 108, 160), (350, 36, 130, 168)),
                      hoodoo(196, 11, 98, 216), hoodoo(228, 7, 134, 216),
                      hoodoo(458, 10, 112, 216)],
               208, "1b2150", "323d80", "2a326f", [PINE] * 44, fade=42)
    draw_range(near, buttes(280, (10, 40, 212, 250), (150, 60, 200, 246), (290, 22, 218, 252),
                            (410, 46, 204, 248)),
               280, "161a42", "252d66", "151940", [PINE] * 36)
    sink("151940", far, mid, near)
    for firefly in range(26):
        x, y = int(noise(firefly, 1) * WIDTH), int(150 + noise(firefly, 2) * 110)
        near.glow(x, y, "e8f08a", (2, 0.1), (1, 0.15))
        near.wash(x, y, "e8f08a", 0.7)
    return sky, far, mid, near


def river():
    sky, far, mid, near = canvases()
    stops = ((0, "35608f"), (30, "5b9bab"), (56, "a5d0b4"), (78, "f3e6ae"), (104, "ffd9a0"))
    fill_sky(sky, stops)
    draw_stars(sky, 40, 0, 22)
    sky.glow(168, 92, "fff3c4", (58, 0.14), (38, 0.22), (22, 0.4))
    for left, base, *radii in ((96, 40, 2, 5, 8, 6, 3), (196, 58, 2, 4, 6, 4, 3, 2),
                               (140, 72, 2, 3, 2), (236, 22, 2, 4, 3, 2), (500, 30, 3, 7, 5, 2)):
        behind = gradient(stops, base)
        draw_cloud(sky, left, base, radii, mix(behind, "ffe2c0", 0.55), mix(behind, "ffc0a8", 0.7))
    haze = "a3c9bd"
    draw_walls(sky, [wall(40, 126, 66, 360, 1), wall(214, 300, 72, 360, 2)],
               "a9c4b4", "c4d2b4", "ffe0b0", 96, haze, 140)
    draw_walls(sky, [wall(-90, 62, 20, 360, 3), wall(290, 420, 34, 360, 4),
                     wall(376, 560, 12, 360, 5)], "729cab", "8fb3b2", "ffc9a0", 66, haze, 150)

    mist = "8dbdb8"
    draw_walls(far, [wall(30, 130, 26, HEIGHT, 6), wall(316, 372, 44, HEIGHT, 7),
                     wall(-600, 600, 98, HEIGHT, 8)], "558599", "74a3a8", "f0c4a0", 40, mist, 122)
    for x, half, top in ((84, 5, 28), (110, 1, 48), (340, 3, 46)):
        draw_waterfall(far, x, half, top, 110, "92c4cb", "c4e4de")

    shadow, lit, waterline = "3f7384", "6aa596", 120
    for left, right, trees in ((0, 150, ((28, 34), (66, 46), (118, 28))), (190, 310, ((288, 40),)),
                               (370, 480, ((404, 30), (440, 42)))):
        for x, size in trees:
            draw_willow(mid, x, waterline - 2, size, shadow, lit)
        draw_bank(mid, left, right, waterline, 10, shadow, lit)
    draw_millhouse(mid, 240, waterline, "3a667c", "6a97a0")
    deep, glint = "28536e", "cfe8cc"
    water = ((waterline, "9ccabb"), (140, "68a5ac"), (176, "417c93"), (230, deep))

    def surface(x, y):
        shines = y % 3 == 1 and noise(y, (x + y * 11) // 9) > 0.86 + (y - waterline) / 500
        return mix(gradient(water, y // 4 * 4), glint, 0.4 * shines)

    reflect(mid, waterline, surface, 0.6)

    shadow, lit, waterline = "27526a", "43807f", 170
    for left, right, x, size in ((20, 170, 88, 92), (310, 420, 372, 64)):
        draw_willow(near, x, waterline - 3, size, shadow, lit)
        draw_bank(near, left, right, waterline, 17, shadow, lit)
    reflect(near, waterline, lambda x, y: y >= 232 and deep, 0.6)
    for layer in (far, mid):
        layer.draw([[deep] * WIDTH] * (HEIGHT - 232), 0, 232)
    return sky, far, mid, near


def draw_window(canvas, left, top):
    """An arched window on the dusk, and the light that slants in through it."""
    for down in range(8, 104):
        for x in range(left + down * 2 // 3 - 4, left + down * 2 // 3 + 24):
            canvas.wash(x, top + down, "9ccabb", (104 - band(x, down, 16)) // 16 * 0.022)
    for y in range(-3, 43):
        for x in range(-3, 31):
            out = max(hypot(x - 13.5, min(0, y - 14)) - 14, y - 39)
            if out < 3:
                glass = gradient(((0, "4a7f9b"), (22, "7fb5ac"), (36, "c4cfa2")), y // 4 * 4)
                if y > 29 + 3 * sin(x / 3 + left) + 4 * noise(x // 2, left):
                    glass = "4a7f88"
                bar = out > 0 or x in (13, 14) or y in (14, 27)
                canvas.put(left + x, top + y, "57443f" if out > 2 else "221c28" if bar else glass)


def mill():
    """The inside of the mill: a wall, and the works in front of it. Both repeat both ways."""
    boards, works = Canvas(320, 192, wraps=True), Canvas(448, 256, wraps=True)
    for y in range(boards.height):
        for x in range(boards.width):
            board, (length, along) = x // 10, divmod((y + int(noise(x // 10) * 96)) % 192, 96)
            colour = mix("3a2f38", "463739", int(noise(board, length) * 3) / 2)
            grain = noise(x, (y + int(noise(x) * 24)) // 12) > 0.9 or (along == 3 and x % 5 == 2)
            if x % 10 == 0 or along == 0 or grain:
                colour = mix(colour, "221c28", 0.25 if grain else 0.55)
            boards.put(x, y, colour)
    for left, top in ((44, 40), (204, 40)):
        draw_window(boards, left, top)

    shadow, lit = "2a222e", "4d3b3b"
    for x, y, radius, teeth in ((120, 150, 52, 24), (190, 112, 31, 14), (356, 70, 38, 18),
                                (356, 127, 23, 10)):
        draw_silhouette(works, wheel(radius, 4 + radius // 14, 6, teeth, 5, 0.04), x, y, shadow, lit)
    frame = {(x, y) for x in range(-1, 449) for y in range(-1, 257)
             if 8 <= y < 20 or x % 224 in range(20, 32) or x in range(117, 123) and y > 150
             or x in range(353, 359) and y < 127 and y > 8 or x in range(188, 193) and 8 < y < 112
             or y > 8 and abs(abs(x % 224 - 26) + y - 58) < 4 and y < 58 and x % 224 < 70}
    frame |= {(x, y) for x in range(117, 123) for y in range(-1, 9)}
    draw_silhouette(works, frame, 0, 0, shadow, lit)
    for x, drop in ((78, 34), (290, 62), (420, 24)):
        draw_line(works, (x, 20), (x, 20 + drop), shadow)
        works.glow(x, 25 + drop, LAMP, (34, 0.04), (22, 0.06), (12, 0.1))
        works.draw(PROPS["lantern"], x - 3, 20 + drop, {"#": shadow, "o": "d99a52"})
    return boards, works


def render():
    pictures = {f"{region.__name__}_{name}": canvas for region in (mesa, mine, river, night)
                for name, canvas in zip(("sky", "far", "mid", "near"), region())}
    pictures["mill_wall"], pictures["mill_works"] = mill()
    return [{f"backdrops/{name}.png": canvas.png(small=True)} for name, canvas in pictures.items()]
