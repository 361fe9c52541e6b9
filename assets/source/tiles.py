"""Assembles the mesa tileset and its Tiled description. Maps hold tile ids: only ever append."""

from collections import namedtuple
from math import hypot

from canvas import Canvas, mix, read_drawings

SIZE, COLUMNS = 16, 12
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))  # the order of a Tiled wangid
ALL = 255

GROUND, _ = read_drawings("ground.txt")
DRAWN, _ = read_drawings("tiles.txt")

Tile = namedtuple("Tile", "name rows kind properties shape neighbours probability",
                  defaults=("", (), "", None, 1))

# The surface's distance from the top of the cell, at its left and right sides.
SLOPES = {"rise": (16, 0), "descent": (0, 16), "rise_low": (16, 8), "rise_high": (8, 0),
          "descent_high": (0, 8), "descent_low": (8, 16)}
SURFACES = {"ice": ("grip", "float", "0.15"), "mud": ("jump_scale", "float", "0.5"),
            "sand": ("footing", "bool", "false")}
DECOR = ("post_top post grass0 grass1 grass2 flowers0 flowers1 pebbles0 pebbles1 skull "
         "shrub0 shrub1 fence saguaro_top saguaro_middle saguaro_base").split()


def blob_mask(neighbours):
    """Drops the corners that lack one of their two sides, which leaves 47 cases."""
    for corner, sides in ((NE, N | E), (SE, S | E), (SW, S | W), (NW, N | W)):
        if neighbours & sides != sides:
            neighbours &= ~corner
    return neighbours


def sample(name, x, y):
    rows = GROUND[name]
    return rows[y][x] if 0 <= y < len(rows) and 0 <= x < len(rows[0]) else "."


def ground_pixel(x, y, mask, variant):
    top, left, right = f"top{variant % 4}", f"left{variant % 2}", f"right{variant % 2}"
    from_right, from_bottom = SIZE - 1 - x, SIZE - 1 - y
    last_column, last_row = len(GROUND[right][0]) - 1, len(GROUND["bottom"]) - 1
    pieces = ["."]
    if not mask & N:
        pieces.append(sample(top, x, y))
    if not mask & S:
        pieces.append(sample("bottom", x, last_row - from_bottom))
    if not mask & W:
        pieces.append(sample(left, x, y))
    if not mask & E:
        pieces.append(sample(right, last_column - from_right, y))

    for dx, side, upper, lower in ((x, W, NW, SW), (from_right, E, NE, SE)):
        if mask & (side | N | upper) == side | N:
            pieces.append(sample(top, x, round(hypot(dx * 1.3, y))))
        if mask & (side | S | lower) == side | S:
            pieces.append(sample("bottom", x, last_row - round(hypot(dx, from_bottom))))
        for distance, edge, radius in ((dx + y, N, 2), (dx + from_bottom, S, 3)):
            if not mask & (side | edge) and distance <= radius:
                pieces.append("0" if distance == radius else "x")

    if "x" in pieces:
        return "."
    if "0" in pieces:
        return "0"
    if max(pieces) != ".":
        return max(pieces)
    return sample(f"inside{variant if mask == ALL else variant % 3}", x, y)


def ground(mask, variant=0, probability=1):
    rows = [[ground_pixel(x, y, mask, variant) for x in range(SIZE)] for y in range(SIZE)]
    return Tile(f"ground_{mask}_{variant}", rows, "solid", (), "", mask, probability)


def slope_rows(left, right):
    """The top edge, sheared to follow a surface."""
    def pixel(x, y):
        depth = y - int((left + (right - left) * (x + 0.5) / SIZE) // 1)
        if depth < 0:
            return "."
        return sample("top1", x, depth).replace(".", sample("inside0", x, y))

    return [[pixel(x, y) for x in range(SIZE)] for y in range(SIZE)]


def slope(name, left, right):
    corners = dict.fromkeys([(0, left), (SIZE, right), (SIZE, SIZE), (0, SIZE)])
    points = " ".join(f"{x},{y}" for x, y in corners)
    shape = f'<object id="1" x="0" y="0"><polygon points="{points}"/></object>'
    return Tile(name, slope_rows(left, right), "solid", shape=shape)


def tileset():
    """Every tile, in the order of its id."""
    tiles = [ground(mask) for mask in sorted({blob_mask(mask) for mask in range(256)})]
    tiles += [ground(blob_mask(ALL & ~N), variant) for variant in (1, 2, 3)]
    tiles += [ground(blob_mask(ALL & ~side), 1) for side in (W, E)]
    tiles += [ground(ALL, variant, probability)
              for variant, probability in ((1, 1), (2, 1), (3, 0.15), (4, 0.02), (5, 0.02))]
    tiles += [Tile(name, DRAWN[name], "one_way")
              for name in ("ledge_left", "ledge_middle", "ledge_right")]
    tiles += [slope(name, *ends) for name, ends in SLOPES.items()]
    for surface, effect in SURFACES.items():
        properties = sorted([("surface", "string", surface), effect])
        tiles += [Tile(name, DRAWN[name], "solid", properties)
                  for name in (f"{surface}_top", f"{surface}_body")]
    tiles += [Tile(f"under_{name}", slope_rows(left - SIZE, right - SIZE), "solid")
              for name, (left, right) in SLOPES.items()]
    tiles.append(Tile("spikes", DRAWN["spikes"], "hazard",
                      shape='<object id="1" x="1" y="9" width="14" height="7"/>'))
    for name in DECOR:  # Large scenery is dulled so that it is not taken for an enemy or a ledge.
        rows = DRAWN[name]
        if name.startswith(("saguaro", "shrub")):
            rows = [[key if key == "." else mix(mix(key, "G", 0.3), "h", 0.22) for key in row]
                    for row in rows]
        elif name.startswith(("fence", "post")):
            rows = [[key if key == "." else mix(key, "v", 0.3) for key in row] for row in rows]
        tiles.append(Tile(name, rows))
    tiles.append(Tile("paint_me", DRAWN["paint_me"], "solid", [("autotile", "bool", "true")]))
    return tiles


def tile_xml(index, tile):
    opening = f' <tile id="{index}" type="{tile.kind}"'
    if tile.probability != 1:
        opening += f' probability="{tile.probability}"'
    body = []
    if tile.properties:
        body.append("  <properties>")
        body += [f'   <property name="{name}" type="{kind}" value="{value}"/>'
                 for name, kind, value in tile.properties]
        body.append("  </properties>")
    if tile.shape:
        body += ['  <objectgroup draworder="index" id="2">', f"   {tile.shape}", "  </objectgroup>"]
    return [opening + ">", *body, " </tile>"] if body else [opening + "/>"]


def tsx(tiles, sheet):
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" tiledversion="1.8.2" name="mesa" tilewidth="{SIZE}" '
        f'tileheight="{SIZE}" tilecount="{sheet.height // SIZE * COLUMNS}" columns="{COLUMNS}">',
        f' <image source="mesa.png" width="{sheet.width}" height="{sheet.height}"/>',
    ]
    for index, tile in enumerate(tiles):
        if tile.kind:
            lines += tile_xml(index, tile)
    lines += [" <wangsets>", '  <wangset name="Mesa" type="mixed" tile="0">',
              '   <wangcolor name="Sandstone" color="#e08d50" tile="0" probability="1"/>']
    for index, tile in enumerate(tiles):
        if tile.neighbours:
            wangid = ",".join(str(tile.neighbours >> bit & 1) for bit in range(8))
            lines.append(f'   <wangtile tileid="{index}" wangid="{wangid}"/>')
    return "\n".join([*lines, "  </wangset>", " </wangsets>", "</tileset>", ""])


def render():
    tiles = tileset()
    sheet = Canvas(COLUMNS * SIZE, -(-len(tiles) // COLUMNS) * SIZE)
    for index, tile in enumerate(tiles):
        row, column = divmod(index, COLUMNS)
        sheet.draw(tile.rows, column * SIZE, (row + 1) * SIZE - len(tile.rows))
    return [{"tiles/mesa.png": sheet.png(), "tiles/mesa.tsx": tsx(tiles, sheet).encode()}]
