"""Crystals, burrows and bones, to lay over wide rock. Maps hold tile ids: only ever append.

Their shading is see-through, so they suit the rock of any region. They are small, dim and closed,
so that none is taken for a way in.
"""

from math import atan2, cos, hypot, pi, sin

from canvas import Canvas, noise, read_drawings
from ground import SIZE

DRAWINGS, _ = read_drawings("hollows.txt")
DARK, LIGHT = "0c0814", "fff0d8"
COLOURS = {"f": "a08c80", "F": "66565a", "w": "c4b8ac", "p": "b88088", "k": "2b1b30", "o": "e8964c",
           "y": "ffe0a0", "i": "a0e0d8", "I": "54a8b0", "j": "386c88"}
AMETHYST, JADE = ("403068", "64509c", "9480c4"), ("245458", "38807c", "6cb0a0")


def shade(canvas, x, y, colour, amount):
    canvas.put(x, y, (*bytes.fromhex(colour), round(amount * 255)))


def hollow(canvas, floor=None):
    """Fills the canvas with a rough pocket, which has a lit lower lip. Returns its pixels."""
    middle_x, middle_y, inside = canvas.width / 2, canvas.height / 2, set()
    for y in range(floor or canvas.height):
        for x in range(canvas.width):
            dx, dy = (x - middle_x) / (middle_x - 4), (y - middle_y) / (middle_y - 4)
            turn = atan2(dy, dx)
            if hypot(dx, dy) < 0.9 + 0.06 * sin(3 * turn + canvas.width) + 0.04 * sin(7 * turn):
                inside.add((x, y))
    for x, y in inside:
        for dx, dy in ((-2, 0), (2, 0), (0, -2), (0, 1), (0, 2), (-1, 1), (1, 1), (-1, -1), (1, -1)):
            shade(canvas, x + dx, y + dy, *((LIGHT, 0.16) if y + dy > middle_y else (DARK, 0.22)))
    for x, y in inside:
        shade(canvas, x, y, DARK, 0.5 if (x, y - 3) in inside else 0.68)
    return inside


def light(canvas, inside, middle, colour, radius):
    for x, y in inside:
        far = hypot(x - middle[0], y - middle[1])
        canvas.wash(x, y, colour, 0.09 * (far < radius) + 0.1 * (far < radius * 0.6))


def stand(canvas, name, left, floor):
    rows = [row for row in DRAWINGS[name] if row.strip(".")]
    canvas.draw(rows, left, floor - len(rows), COLOURS)


def crystals(tones, count):
    """A cluster fans out from the floor. The tallest, in the middle, is drawn last."""
    def draw(canvas):
        inside, middle = hollow(canvas, floor=39), canvas.width / 2
        light(canvas, inside, (middle, 30), tones[2], 20)
        for index in sorted(range(-count, count + 1), key=abs, reverse=True):
            lean = index * 0.3 + noise(index, count) * 0.2 - 0.1
            length = 25 - abs(index) * 4.5 - noise(count, index) * 4
            for x, y in inside:
                right, up = x - middle - index * 3, 39 - y
                along = right * sin(lean) + up * cos(lean)
                across = right * cos(lean) - up * sin(lean)
                if abs(across) < min(3.2, (length - along) * 0.9):
                    canvas.put(x, y, tones[2 if across < -1.5 else 1 if across < 1.2 else 0])
    return draw


def burrow(canvas):
    inside = hollow(canvas, floor=25)
    light(canvas, inside, (30, 22), COLOURS["o"], 19)
    for x, y in inside:
        if y > 23 - noise(x // 2, "straw") * 3:
            canvas.put(x, y, "8a7040" if (x + y * 2) % 5 < 2 else "5c4a34")
        elif x % 11 == 3 and (x, y - 3 - x % 4) not in inside:
            canvas.put(x + y // 3 % 2, y, "5c4a34")
    stand(canvas, "rabbit", 18, 23)


def grotto(canvas):
    inside = hollow(canvas, floor=36)
    for left in (20, 50):
        light(canvas, inside, (left + 5, 30), COLOURS["i"], 17)
    for x, y in inside:
        if (x, y - round(7 - abs(x % 13 - 6) * 3 + noise(x // 13) * 6)) not in inside and y < 22:
            shade(canvas, x, y, DARK, 0.15)
    for name, left in (("toadstool", 20), ("sprout", 33), ("sprout", 44), ("toadstool", 50)):
        stand(canvas, name, left, 36)


def arch(canvas, half):
    """A round-headed niche in a wall. Returns its pixels."""
    def far(x, y):
        return hypot(x + 0.5 - canvas.width / 2, min(0, y - half - 5))

    cells = [(x, y) for x in range(canvas.width) for y in range(28)]
    for x, y in cells:
        if far(x, y) < half and y < 26:
            shade(canvas, x, y, DARK, 0.7 if far(x, y - 2) > half - 1 else 0.55)
        elif far(x, y) < half + 4:
            joint = (atan2(y - half - 5, x - canvas.width / 2) * half if y < half + 5 else y) % 6 < 1
            shade(canvas, x, y, *((DARK, 0.3) if joint else (LIGHT, 0.16)))
    return {(x, y) for x, y in cells if far(x, y) < half and y < 26}


def mouse_hole(canvas):
    light(canvas, arch(canvas, 14), (33, 20), COLOURS["o"], 15)
    stand(canvas, "mouse", 12, 26)
    stand(canvas, "candle", 31, 26)


def drain(canvas):
    for x, y in arch(canvas, 11):
        if x % 5 == 3 or y == 15:
            canvas.put(x, y, COLOURS["F"])


def skeleton(canvas):
    bones = Canvas(canvas.width, canvas.height)
    for x in range(2, 86):
        spine = round(12 + sin(x / 13 + 1.2) * 4)
        bones.draw(["f"] * (1 + (x > 14) + (x % 4 == 1) * 2 - (x % 4 == 3)), x, spine - (x % 4 == 1))
        if 36 < x < 78 and x % 5 == 0:
            for down in range(round(6 + sin((x - 36) / 42 * pi) * 11)):
                bones.draw(["ff" if down < 9 else "f"], x - round(sin(down / 6) * 3), spine + 2 + down)
    stand(bones, "skull", 83, 24)
    for x, y in bones.pixels:
        shade(canvas, x, y + 1, DARK, 0.4)
    for x, y in bones.pixels:
        shade(canvas, x, y, LIGHT, 0.34)


# Each has its column and row, and its size, in tiles.
PIECES = ((crystals(AMETHYST, 3), 0, 0, 4, 3), (grotto, 4, 0, 5, 3), (crystals(JADE, 2), 9, 0, 3, 3),
          (burrow, 0, 3, 4, 2), (skeleton, 4, 3, 7, 2),
          (mouse_hole, 0, 5, 3, 2), (drain, 3, 5, 2, 2))


def render():
    sheet = Canvas(12 * SIZE, 7 * SIZE)
    for draw, column, row, columns, rows in PIECES:
        picture = Canvas(columns * SIZE, rows * SIZE)
        draw(picture)
        sheet.paste(picture, column * SIZE, row * SIZE)
    return [{"tiles/hollows.png": sheet.png(small=True)}]
