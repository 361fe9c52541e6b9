"""Lays out font.txt as 16 x 14 cells of 8 x 12 pixels, for code points 32 to 255."""

import unicodedata

from canvas import Canvas, read_drawings

CELL_WIDTH, CELL_HEIGHT, CAPITAL_TOP = 8, 12, 3
WHITE = (255, 255, 255, 255)
ACCENTS = {"\u0300": "grave", "\u0301": "acute", "\u0302": "circumflex", "\u0303": "tilde",
           "\u0308": "diaeresis", "\u030a": "ring", "\u0327": "cedilla"}


def ink(rows, left, top):
    return {(left + x, top + y) for y, row in enumerate(rows)
            for x, mark in enumerate(row) if mark == "#"}


def glyph(character, drawings):
    """The glyph's pixels. An accented letter is its base letter plus a mark."""
    if character in drawings:
        return ink(drawings[character], 0, CAPITAL_TOP)
    base, *marks = unicodedata.normalize("NFD", character)
    if not marks:
        return set()
    letter, mark = drawings["ı" if base == "i" else base], drawings[ACCENTS[marks[0]]]
    top = 10 if marks[0] == "\u0327" else 0 if base.isupper() else 2
    pixels = ink(letter, 0, CAPITAL_TOP) | ink(mark, int((len(letter[0]) - len(mark[0])) / 2), top)
    left = min(x for x, _ in pixels)
    return {(x - left, y) for x, y in pixels}


def render():
    drawings, _ = read_drawings("font.txt")
    sheet = Canvas(16 * CELL_WIDTH, 14 * CELL_HEIGHT)
    for code in range(32, 256):
        row, column = divmod(code - 32, 16)
        for x, y in glyph(chr(code), drawings):
            sheet.put(column * CELL_WIDTH + x, row * CELL_HEIGHT + y, WHITE)
    return [{"font.png": sheet.png()}]
