"""Each region's tileset and its Tiled description. Maps hold tile ids: only ever append."""

from collections import namedtuple

from buried import draw_buried
from canvas import Canvas
from ground import ALL, E, N, NE, NW, S, SE, SIZE, SW, W, blob, incline
from region import REGIONS, SHARED

COLUMNS = 12

Tile = namedtuple("Tile", "picture kind properties shape neighbours probability",
                  defaults=("", (), "", None, 1))

# The surface's distance from the top of the cell, at its left and right sides.
SLOPES = ((16, 0), (0, 16), (16, 8), (8, 0), (0, 8), (8, 16))
SURFACES = {"ice": ("grip", "float", "0.15"), "mud": ("jump_scale", "float", "0.5"),
            "sand": ("footing", "bool", "false")}
# The slots are named for what the mesa has in them. Other regions put props of a like size there.
DECOR = ("post_top post grass0 grass1 grass2 flowers0 flowers1 pebbles0 pebbles1 skull "
         "shrub0 shrub1 fence saguaro_top saguaro_middle saguaro_base").split()


def blob_mask(neighbours):
    """Drops the corners that lack one of their two sides, which leaves 47 cases."""
    for corner, sides in ((NE, N | E), (SE, S | E), (SW, S | W), (NW, N | W)):
        if neighbours & sides != sides:
            neighbours &= ~corner
    return neighbours


def ground(region, mask, variant=0, probability=1):
    return Tile(region.picture(blob(region, mask, variant)), "solid", (), "", mask, probability)


def slope(region, left, right):
    corners = dict.fromkeys([(0, left), (SIZE, right), (SIZE, SIZE), (0, SIZE)])
    points = " ".join(f"{x},{y}" for x, y in corners)
    shape = f'<object id="1" x="0" y="0"><polygon points="{points}"/></object>'
    return Tile(region.picture(incline(region, left, right)), "solid", shape=shape)


def tileset(region):
    """The first nine rows of tiles, in the order of their ids."""
    top, bottom, left, right = (blob_mask(ALL & ~side) for side in (N, S, W, E))
    tiles = [ground(region, mask) for mask in sorted({blob_mask(mask) for mask in range(256)})]
    tiles += [ground(region, top, variant) for variant in (1, 2, 3)]
    tiles += [ground(region, side, 1) for side in (left, right)]
    tiles += [ground(region, ALL, variant, probability)
              for variant, probability in ((1, 1), (2, 1), (3, 0.15), (4, 0.02), (5, 0.02))]
    tiles += [Tile(region.drawn(name), "one_way")
              for name in ("ledge_left", "ledge_middle", "ledge_right")]
    tiles += [slope(region, *ends) for ends in SLOPES]
    for surface, effect in SURFACES.items():
        properties = sorted([("surface", "string", surface), effect])
        tiles += [Tile(region.drawn(name), "solid", properties)
                  for name in (f"{surface}_top", f"{surface}_body")]
    tiles += [Tile(region.picture(incline(region, start - SIZE, end - SIZE)), "solid")
              for start, end in SLOPES]
    tiles.append(Tile(region.drawn("spikes"), "hazard",
                      shape='<object id="1" x="1" y="9" width="14" height="7"/>'))
    tiles += [Tile(region.drawn(name)) for name in DECOR]
    tiles.append(Tile(region.picture(SHARED["paint_me"]), "solid", [("autotile", "bool", "true")]))
    tiles += [ground(region, side, variant) for side in (left, right) for variant in (2, 3)]
    tiles += [ground(region, bottom, variant) for variant in (1, 2, 3)]
    tiles += [ground(region, ALL, variant, probability)
              for variant, probability in ((6, 0.7), (7, 0.7), (8, 0.3), (9, 0.3), (10, 0.1))]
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


def tsx(region, tiles, sheet):
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<tileset version="1.8" tiledversion="1.8.2" name="{region.name}" '
        f'tilewidth="{SIZE}" tileheight="{SIZE}" '
        f'tilecount="{sheet.height // SIZE * COLUMNS}" columns="{COLUMNS}">',
        f' <image source="{region.name}.png" width="{sheet.width}" height="{sheet.height}"/>',
    ]
    for index, tile in enumerate(tiles):
        if tile.kind:
            lines += tile_xml(index, tile)
    lines += [" <wangsets>", '  <wangset name="Ground" type="mixed" tile="0">',
              '   <wangcolor name="Rock" color="#e08d50" tile="0" probability="1"/>']
    for index, tile in enumerate(tiles):
        if tile.neighbours:
            wangid = ",".join(str(tile.neighbours >> bit & 1) for bit in range(8))
            lines.append(f'   <wangtile tileid="{index}" wangid="{wangid}"/>')
    return "\n".join([*lines, "  </wangset>", " </wangsets>", "</tileset>", ""])


def render_tileset(region):
    tiles = tileset(region)
    buried, top = draw_buried(region), len(tiles) // COLUMNS * SIZE
    sheet = Canvas(COLUMNS * SIZE, top + buried.height)
    sheet.paste(buried, 0, top)
    for index, tile in enumerate(tiles):
        row, column = divmod(index, COLUMNS)
        sheet.paste(tile.picture, column * SIZE, row * SIZE)
    return {f"tiles/{region.name}.png": sheet.png(small=True),
            f"tiles/{region.name}.tsx": tsx(region, tiles, sheet).encode()}


def render():
    return [render_tileset(region) for region in REGIONS]
