"""Turns each sprites/NAME.txt into a strip of frames and the JSON that Aseprite would export.

    ! size WIDTH HEIGHT
    ! outline KEY                      traced around every frame (optional)
    ! colour KEY HEX ALPHA JOB...      a see-through colour for this sprite (optional)
    ! body WIDTH HEIGHT                the size it is drawn for; it stretches to others (optional)
    ! small                            saves the sheet with a palette (optional)
    ! once TAG...                      animations that stop on their last frame (optional)
    ! frame TAG MILLISECONDS PART...   a part is DRAWING or DRAWING@X,Y, back to front;
                                       a leading + draws it after the outline
"""

import json
from itertools import groupby

from canvas import PALETTE, SOURCE, Canvas, colour_of, read_drawings


def compose(size, outline, parts, drawings, palette):
    frame, overlay = Canvas(*size), Canvas(*size)
    for part in parts:
        name, _, position = part.lstrip("+").partition("@")
        x, y = map(int, (position or "0,0").split(","))
        (overlay if part.startswith("+") else frame).draw(drawings[name], x, y, palette)
    if outline:
        frame.outline(outline)
    frame.paste(overlay, 0, 0)
    return frame


def read_sprite(name):
    """Returns a sprite's settings, and its frames as (tag, milliseconds, picture)."""
    drawings, commands = read_drawings(f"sprites/{name}.txt")
    settings = {words[0]: words[1:] for words in commands}
    size = tuple(map(int, settings["size"]))
    outline = settings.get("outline", [None])[0]
    palette = PALETTE | {words[1]: (*colour_of(words[2])[:3], int(words[3]))
                         for words in commands if words[0] == "colour"}
    return settings, [(words[1], int(words[2]), compose(size, outline, words[3:], drawings, palette))
                      for words in commands if words[0] == "frame"]


def first_frame(name, tag="idle", skip=0):
    return [picture for each, _, picture in read_sprite(name)[1] if each == tag][skip]


def render_sprite(name):
    settings, script = read_sprite(name)
    width, height = map(int, settings["size"])

    sheet = Canvas(width * len(script), height)
    frames, tags = [], []
    for index, (_, duration, picture) in enumerate(script):
        sheet.paste(picture, index * width, 0)
        frames.append({
            "filename": f"{name} {index}",
            "frame": {"x": index * width, "y": 0, "w": width, "h": height},
            "rotated": False,
            "trimmed": False,
            "spriteSourceSize": {"x": 0, "y": 0, "w": width, "h": height},
            "sourceSize": {"w": width, "h": height},
            "duration": duration,
        })
    for tag, run in groupby(range(len(script)), key=lambda index: script[index][0]):
        indices = list(run)
        tags.append({"name": tag, "from": indices[0], "to": indices[-1], "direction": "forward"})
        if tag in settings.get("once", []):
            tags[-1]["repeat"] = "1"

    meta = {"image": f"{name}.png", "format": "RGBA8888",
            "size": {"w": sheet.width, "h": height}, "scale": "1", "frameTags": tags}
    if "body" in settings:
        w, h = map(int, settings["body"])
        bounds = {"x": (width - w) // 2, "y": height - h, "w": w, "h": h}
        meta["slices"] = [{"name": "body", "keys": [{"frame": 0, "bounds": bounds}]}]
    frame_lines = ",\n  ".join(json.dumps(frame) for frame in frames)
    text = f'{{"frames": [\n  {frame_lines}\n],\n"meta": {json.dumps(meta, indent=1)}}}\n'
    return {f"sprites/{name}.png": sheet.png(small="small" in settings),
            f"sprites/{name}.json": text.encode()}


def render():
    return [render_sprite(path.stem) for path in sorted((SOURCE / "sprites").glob("*.txt"))]
