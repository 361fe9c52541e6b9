"""A region's colours, rock and props, from regions/NAME.txt.

    ! colour KEY HEX JOB...      replaces or adds to palette.txt, for this file and the ground
    ! stone STRETCH X,Y...       how wide stones are for their height, and the middles of those
                                 that cross a tile's sides, which every variant must share
    ! stones X,Y...              the other middles, one line for each variant
    ! dull KEY AMOUNT PREFIX...  fades large props, so that none is taken for an enemy or a ledge
    ! gem KEY                    the colour of the veins in its rock
    ! glow PROP KEY X,Y RADIUS   a halo
"""

from canvas import PALETTE, SOURCE, Canvas, colour_of, mix, read_drawings
from ground import SIZE

SHARED, _ = read_drawings("tiles.txt")


def point(word):
    return tuple(map(int, word.split(",")))


class Region:
    def __init__(self, name):
        self.name = name
        self.drawings, self.commands = read_drawings(f"regions/{name}.txt")
        self.palette = PALETTE | {key: colour_of(code) for key, code, *_ in self.lines("colour")}
        stretch, *shared = self.lines("stone")[0]
        self.stretch = float(stretch)
        self.shared_stones = [point(word) for word in shared]
        self.stones = [[point(word) for word in words] for words in self.lines("stones")]

    def lines(self, command):
        return [words[1:] for words in self.commands if words[0] == command]

    def picture(self, rows, palette=None):
        tile = Canvas(SIZE, SIZE)
        tile.draw(rows, 0, SIZE - len(rows), palette or self.palette)
        return tile

    def drawn(self, name):
        """The region's own drawing of that name, or else the shared one."""
        rows, palette = ((self.drawings[name], self.palette) if name in self.drawings
                         else (SHARED[name], PALETTE))
        for key, amount, *prefixes in self.lines("dull"):
            if name.startswith(tuple(prefixes)):
                palette = {each: mix(colour, self.palette[key], float(amount))
                           for each, colour in palette.items()}
        tile = Canvas(SIZE, SIZE)
        for prop, key, middle, radius in self.lines("glow"):
            if prop == name:
                rings = (int(radius), 0.1), (int(radius) * 2 // 3, 0.16)
                tile.glow(*point(middle), self.palette[key], *rings)
        tile.paste(self.picture(rows, palette), 0, 0)
        return tile


REGIONS = [Region(path.stem) for path in sorted((SOURCE / "regions").glob("*.txt"))]
REGION = {region.name: region for region in REGIONS}
