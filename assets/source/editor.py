"""The pictures that Tiled shows for the templates, and the ladder and water tiles to paint with.

Templates and maps hold tile ids: only ever append.
"""

from canvas import Canvas
from ground import SIZE
from sprites import first_frame
from waterside import wheel

HEADER = '<?xml version="1.0" encoding="UTF-8"?>\n<tileset version="1.8" tiledversion="1.8.2" '


def standing(name, width, height):
    """The sprite on the bottom of its box. One that overhangs gets a larger picture, uncropped."""
    frame = first_frame(name)
    overhang = min(min(x, frame.width - 1 - x) for x, _ in frame.pixels)
    picture = Canvas(max(width, frame.width - 2 * overhang),
                     max(height, frame.height - min(y for _, y in frame.pixels)))
    picture.paste(frame, (picture.width - frame.width) // 2, picture.height - frame.height)
    return picture


def repeated(name, width, height):
    frame, picture = first_frame(name), Canvas(width, height)
    for y in range(0, height, frame.height):
        for x in range(0, width, frame.width):
            picture.paste(frame, x, y)
    return picture


def seesaw(name, width, height):
    picture = standing("pivot", width, height)
    picture.paste(repeated("plank", width, 4), 0, 0)
    return picture


def bridge(name, width, height):
    picture = Canvas(width, height)
    for x in range(0, width, SIZE):
        along = (x + SIZE / 2) / width
        picture.paste(first_frame("plank"), x, round(32 * along * (1 - along)))
    return picture


def pool(name, width, height):
    picture = Canvas(width, height)
    picture.paste(repeated(name, width, height), 0, SIZE)
    for x in range(0, width, SIZE):
        picture.paste(first_frame(name, "surface"), x, 0)
    return picture


def breeze(name, width, height):
    """Streaks on a faint wash, which shows how far the box reaches."""
    picture = Canvas(width, height)
    for x in range(width):
        for y in range(height):
            picture.wash(x, y, "j", 0.3)
    for x, y in ((0, 0), (width // 2, SIZE), (SIZE // 2, 2 * SIZE)):
        picture.paste(first_frame(name, skip=4), x, y)
    return picture


def pearls(name, width, height):
    return repeated("pearl", width, height)


def mill_wheel(name, width, height):
    picture = Canvas(width, height)
    for (x, y), part in wheel(width // 2 - 1, 4, 8, 8, 4).items():
        picture.put(x + width // 2, y + height // 2, "3" if part == "spoke" else "4")
    picture.outline("k")
    return picture


# Each template's name, how it is drawn and the size of its box, in the order of the tiles' ids.
PICTURES = (
    ("bridge", bridge, 128, 16), ("cactus", standing, 12, 14), ("checkpoint", standing, 16, 32),
    ("coin", standing, 16, 16), ("crate", standing, 16, 16), ("crumble", standing, 16, 16),
    ("gate", repeated, 16, 48), ("goal", standing, 32, 32), ("hopper", standing, 14, 12),
    ("ladder", repeated, 16, 64), ("lever", standing, 16, 16), ("passage", standing, 32, 32),
    ("plate", standing, 16, 8), ("platform", repeated, 48, 8), ("power_up", standing, 16, 16),
    ("refill", standing, 16, 16), ("seesaw", seesaw, 96, 16), ("sign", standing, 16, 16),
    ("spring", standing, 16, 8), ("talker", standing, 24, 16), ("walker", standing, 14, 12),
    ("water", pool, 64, 48), ("wind", breeze, 64, 48), ("flash_flood", repeated, 64, 48),
    ("ivy", repeated, 32, 32), ("pearl_clam", standing, 24, 16), ("pearl_lock", pearls, 32, 8),
    ("watch_owl", standing, 28, 30), ("water_wheel", mill_wheel, 96, 96),
)


def collection(name, alignment, pictures):
    """A tileset with an image for each tile. Tiled needs that to mix sizes."""
    lines = [f'{HEADER}name="{name}" tilewidth="{max(each.width for each in pictures.values())}" '
             f'tileheight="{max(each.height for each in pictures.values())}" '
             f'tilecount="{len(pictures)}" columns="0" objectalignment="{alignment}">',
             ' <properties><property name="editor_only" type="bool" value="true"/></properties>']
    lines += [f' <tile id="{index}"><image source="{key}.png"/></tile>'
              for index, key in enumerate(pictures)]
    files = {f"templates/pictures/{key}.png": each.png() for key, each in pictures.items()}
    files[f"templates/pictures/{name}.tsx"] = "\n".join([*lines, "</tileset>", ""]).encode()
    return files


def paintable(*names):
    sheet = Canvas(SIZE * len(names), SIZE)
    lines = [f'{HEADER}name="gadgets" tilewidth="{SIZE}" tileheight="{SIZE}" '
             f'tilecount="{len(names)}" columns="{len(names)}">',
             f' <image source="gadgets.png" width="{sheet.width}" height="{SIZE}"/>']
    for index, name in enumerate(names):
        sheet.paste(first_frame(name), index * SIZE, 0)
        lines.append(f' <tile id="{index}" type="{name}"/>')
    return {"tiles/gadgets.png": sheet.png(),
            "tiles/gadgets.tsx": "\n".join([*lines, "</tileset>", ""]).encode()}


def render():
    # A rectangle's position is its top left, so these tiles must be anchored there too.
    boxes = {name: draw(name, width, height) for name, draw, width, height in PICTURES}
    points = {"spawn": standing("player", 0, 0)}
    return [collection("templates", "topleft", boxes), collection("points", "bottom", points),
            paintable("ladder", "water")]
