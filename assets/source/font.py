"""Lays out font.txt in cells of 8 x 12 pixels, 16 across, as font.png and font_extra.png."""

import unicodedata

from canvas import Canvas, read_drawings

CELL_WIDTH, CELL_HEIGHT, CAPITAL_TOP = 8, 12, 3
WHITE = (255, 255, 255, 255)

# src/engine/graphics/font.cpp expects the characters in this order.
SHEETS = {"font.png": [chr(code) for code in range(0x20, 0x100)],
          "font_extra.png": [chr(code) for code in range(0x100, 0x180)] + list("ȘșȚț–—‘’‚“”„•…€−")}

ABOVE = {"\u0300": "grave", "\u0301": "acute", "\u0302": "circumflex", "\u0303": "tilde",
         "\u0304": "macron", "\u0306": "breve", "\u0307": "dot", "\u0308": "diaeresis",
         "\u030a": "ring", "\u030b": "double_acute", "\u030c": "caron"}
BELOW = {"\u0326": "comma", "\u0327": "cedilla", "\u0328": "ogonek"}
DOTLESS = {"i": "ı", "j": "ȷ"}


def ink(rows, left, top):
    return {(left + x, top + y) for y, row in enumerate(rows)
            for x, mark in enumerate(row) if mark == "#"}


def with_mark_above(base, name, drawings):
    letter = drawings[DOTLESS.get(base, base)]
    width = len(letter[0])
    # Some marks have a second drawing, which centres better on a wide or a narrow letter.
    variant = "wide_" if width > 4 else "narrow_" if width < 4 else ""
    mark = drawings.get(variant + name, drawings[name])
    top = 0 if base.isupper() or base in "hl" else 2
    return ink(letter, 0, CAPITAL_TOP) | ink(mark, int((width - len(mark[0])) / 2), top)


def with_mark_below(base, name, drawings):
    letter = drawings[base]
    if name == "cedilla" and base in "GKLNRklnr":  # Latvian writes these with a comma
        name = "comma"
    spare = len(letter[0]) - len(drawings[name][0])
    left = spare if name == "ogonek" and base != "U" else int(spare / 2)
    return ink(letter, 0, CAPITAL_TOP) | ink(drawings[name], left, 10)


def glyph(character, drawings):
    """The glyph's pixels. An accented letter with no drawing is its base letter plus a mark."""
    if character in drawings:
        return ink(drawings[character], 0, CAPITAL_TOP)
    base, *marks = unicodedata.normalize("NFD", character)
    if not marks:
        return set()
    if character == "ģ":  # its tail leaves no room below
        pixels = with_mark_above(base, "comma", drawings)
    elif character in "Ůů":  # the square ring would close the top of the letter
        pixels = ink(drawings[base], 0, CAPITAL_TOP)
        pixels |= ink(drawings["round_ring"], 1, 0 if base == "U" else 1)
    elif marks[0] in BELOW:
        pixels = with_mark_below(base, BELOW[marks[0]], drawings)
    else:
        pixels = with_mark_above(base, ABOVE[marks[0]], drawings)
    left = min(x for x, _ in pixels)
    return {(x - left, y) for x, y in pixels}


def sheet_of(characters, drawings):
    sheet = Canvas(16 * CELL_WIDTH, len(characters) // 16 * CELL_HEIGHT)
    for index, character in enumerate(characters):
        row, column = divmod(index, 16)
        for x, y in glyph(character, drawings):
            sheet.put(column * CELL_WIDTH + x, row * CELL_HEIGHT + y, WHITE)
    return sheet.png()


def render():
    drawings, _ = read_drawings("font.txt")
    return [{name: sheet_of(characters, drawings)} for name, characters in SHEETS.items()]
