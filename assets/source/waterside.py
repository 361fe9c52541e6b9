"""Brushes for the river: canyon walls, willows, waterfalls, reflections and the mill's wheels."""

from math import atan2, hypot, pi, sin, sqrt

from canvas import clamp, mix, noise
from scenery import band, draw_line, wave

LAMP = "ffc25e"


def wall(left, right, summit, floor, seed):
    """A length of canyon wall, which steps down in benches at both ends. It is a shape."""
    for y in range(summit, floor):
        down = y - summit
        bench, within = divmod(down + int(noise(seed) * 9), 21)
        start, end = (edge + way * (bench * 7 + noise(seed, bench, way) * 6 + max(0, within - 16) * 2
                                    + noise(seed, y // 4, way) * 1.5)
                      for edge, way in ((left, -1), (right, 1)))
        for x in range(round(start), round(end)):
            if down < noise(seed, x // 11) ** 2 * 5:
                continue
            buttress, across = divmod(x + noise(seed, bench) * 40 + 5 * sin(x / 9 + bench), 17)
            light = float(x - start < 4 + noise(seed, y // 6) * 5
                          or across < noise(seed, bench, buttress) * 11 - within * 0.15)
            if within > 17 + sin(x / 5) or (within == 5 and noise(y, x // 7) > 0.35):
                light = 0.45
            yield x, y, light


def draw_walls(canvas, shapes, shadow, lit, sunlit, sun_line, mist, floor):
    """The last of the sun reaches down to the row `sun_line`, and mist rises from `floor`."""
    for shape in shapes:
        for x, y, light in shape:
            sun = clamp((sun_line + wave(x % 512, 9) * 5 - band(x, y, 4)) // 6 / 3)
            colour = mix(mix(shadow, sunlit, sun * 0.22), mix(lit, sunlit, sun), light)
            canvas.put(x, y, mix(colour, mist, clamp((band(x, y, 6) - floor) / 48 + 1)))


def willow(size, seed):
    """A tree with its foot at 0,0, as {(x, y): tone}. Leaves are 0 to 3, and bark is -1 or -2."""
    tones = {}

    def tuft(across, up, radius, shade):
        cx, cy, radius = across * size, -up * size, radius * size
        for x in range(round(cx - radius), round(cx + radius) + 1):
            side = clamp((x - cx) / radius, -1, 1)
            top = round(cy - sqrt(1 - side * side) * radius * 0.62)
            strand = noise(seed, across, x // 2)
            bottom = min(cy + radius * (0.55 + strand * 1.15 + abs(side) * 0.5) - x % 2 * 3,
                         -size * 0.08 - strand * size * 0.1)
            for y in range(top, round(bottom)):
                along = (y - top) / max(1, bottom - top)
                if along > 0.7 and (y + x * 2) % 4 == 0:
                    continue
                light = (3.3 - shade - along * 2.3 - side * 0.7
                         + noise(seed, x // 2, (y + x % 5 * 2) // 5) * 0.9 - 0.3 * (x % 2))
                tones[x, y] = int(clamp(light, 0, 3))

    for across, up, radius in ((-0.2, 0.6, 0.2), (0.22, 0.58, 0.22), (0, 0.7, 0.2)):
        tuft(across, up, radius, 2.4)
    for up in range(round(size * 0.7)):
        rise = up / size
        half = size * (0.042 - rise * 0.03 + max(0, 0.1 - rise) * 0.55) + 0.4
        for fork in (-1, 1):
            middle = size * (sin(rise * 7 + seed) * 0.03 + fork * max(0, rise - 0.24) * 0.45)
            for x in range(round(middle - half), round(middle + half)):
                lit = x < middle - half * 0.1 and noise(seed, x, up // 4) > 0.2
                tones[x, -up - 1] = -1 if lit else -2
    for across, up, radius, shade in ((0.42, 0.52, 0.14, 0.7), (-0.43, 0.5, 0.14, 0.3),
                                      (0.27, 0.72, 0.17, 0.4), (0.02, 0.87, 0.19, 0),
                                      (-0.25, 0.74, 0.17, 0), (0.1, 0.7, 0.11, 0.1)):
        tuft(across + (noise(seed, up) - 0.5) * 0.06, up, radius, shade)
    return tones


def draw_willow(canvas, x, foot, size, shadow, lit):
    for (dx, dy), tone in willow(size, x).items():
        canvas.put(x + dx, foot + dy, mix(shadow, lit, max(tone, 0) / 3 + 0.2 * (tone == -1)))


def draw_bank(canvas, left, right, waterline, height, shadow, lit):
    """A low island of bushes, with reeds along its shore."""
    for x in range(left, right):
        taper = sin(pi * (x - left + 0.5) / (right - left)) ** 0.6
        bush, across = divmod(x + 4 * sin(x / 7), 13)
        top = round(height * taper * (0.35 + noise(left, bush) * 0.35 + sin(pi * across / 13) * 0.3))
        for up in range(top + 1):
            canvas.put(x, waterline - up, mix(shadow, lit, 0.6 * (up > top - 2 and across < 8)))
        if noise(x, left) > 0.62 and taper < 0.8:
            tip = (x + round(noise(x, 1) * 4 - 2), waterline - round(height * (0.3 + noise(x, 2))))
            draw_line(canvas, (x, waterline), tip, shadow)


def draw_waterfall(canvas, x, half, top, bottom, water, foam):
    for y in range(top, bottom):
        spread = half + (y - top) // 24
        for dx in range(-spread, spread):
            streak = noise(x, dx, (y + int(noise(dx, x) * 20)) // 9) > 0.45 + dx / spread * 0.25
            canvas.put(x + dx, y, foam if streak or y < top + 2 else water)
    for puff in range(-3, 4):
        canvas.glow(x + puff * (half + 1), bottom - 2, foam,
                    (half + 7 - abs(puff) * 2, 0.3), (max(1, half + 2 - abs(puff)), 0.5))


def reflect(canvas, waterline, water, strength):
    """Mirrors what stands above the waterline. `water(x, y)` is a colour, or None for no water."""
    above = dict(canvas.pixels)
    for y in range(waterline + 1, canvas.height):
        down = y - waterline
        fade = strength * clamp(1.1 - down // 8 / 7)
        for x in range(canvas.width):
            ripple = round(sin(y * 1.9) * min(3, 0.6 + down / 10))
            source = above.get(((x + ripple) % canvas.width, waterline - down * 5 // 4))
            broken = down % 3 == 0 and noise(y, (x + y * 7) // 15) < 0.3 + down / 60
            canvas.pixels.pop((x, y), None)
            if water(x, y):
                canvas.put(x, y, water(x, y))
            if source and not broken:
                canvas.wash(x, y, (*source[:3], 255), fade)


def wheel(radius, rim, spokes, teeth, depth, turn=0.0):
    """A wheel round 0,0, as {(x, y): part}. `turn` is in turns, and `depth` is the teeth's."""
    parts = {}
    for y in range(-radius, radius):
        for x in range(-radius, radius):
            far, angle = hypot(x + 0.5, y + 0.5), atan2(y + 0.5, x + 0.5) - turn * 2 * pi

            def beside(count):
                return abs((angle * count / 2 / pi + 0.5) % 1 - 0.5) * 2 * pi / count * far

            if far < rim * 1.1:
                parts[x, y] = "hub"
            elif radius - depth - rim <= far < radius - depth:
                parts[x, y] = "rim"
            elif far < radius - depth and beside(spokes) < rim * 0.4:
                parts[x, y] = "spoke"
            elif radius - depth <= far < radius and beside(teeth) < max(1, rim * 0.36):
                parts[x, y] = "tooth"
    return parts


def draw_silhouette(canvas, pixels, x, y, shadow, lit):
    """Flat, but for a lit edge at the upper left."""
    for dx, dy in pixels:
        edge = (dx - 1, dy) not in pixels or (dx, dy - 1) not in pixels
        canvas.put(x + dx, y + dy, lit if edge else shadow)


def draw_millhouse(canvas, x, waterline, shadow, lit):
    """The mill from far away, with its windows lit."""
    for up in range(40):
        roof = up > 21
        half = 20 - (up - 22) if roof else 15
        for dx in range(-half, half):
            light = (0.9 if dx < 3 - half else 0.1) if roof else 0.45 * (up % 4 > 0 and up < 20)
            canvas.put(x + dx, waterline - 4 - up, mix(shadow, lit, light))
    canvas.draw([[shadow] * 4] * 12, x + 7, waterline - 42)
    for dx, up in ((-8, 15), (5, 15), (-1, 31)):
        canvas.glow(x + dx + 1, waterline - up + 1, LAMP, (7, 0.1), (4, 0.16))
        canvas.draw([[LAMP] * 3] * 4, x + dx, waterline - up)
    draw_silhouette(canvas, wheel(13, 2, 8, 16, 2), x - 25, waterline - 9, shadow, shadow)
