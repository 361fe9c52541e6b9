#!/usr/bin/env python3
"""Renders sounds.py and the scores in tunes/ into assets/sounds and assets/music.

It needs numpy and vorbis-tools. `render_sound.py jump mesa` renders only those two. As with
the pictures, a file that differs from its hash in rendered.json was replaced, and is left alone.
"""

import json
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.append(str(HERE.parent))

import numpy as np

import music
import sounds
from render import ASSETS, digest, was_replaced
from repack import repack
from synth import RATE, loudness, punch

MANIFEST = HERE / "rendered.json"


def encode(signal, quality, *options):
    channels = np.atleast_2d(signal)
    if np.abs(channels).max() >= 1:
        raise ValueError("it would clip: lower its loudness")
    command = ["oggenc", "--quiet", "--raw", f"--raw-chan={len(channels)}", f"--raw-rate={RATE}",
               f"--quality={quality}", "--serial=1", *options, "-"]
    samples = np.round(channels.T * 32767).astype("<i2").tobytes()
    return subprocess.run(command, input=samples, capture_output=True, check=True).stdout


def encode_loop(signal, settings):
    """Vorbis errs differently at a file's two ends, so try cuts until the ends meet."""
    treble = f"--advanced-encode-option=lowpass_frequency={settings['treble']}"
    for shift in range(0, 400, 10):
        data = encode(np.roll(signal, -shift, axis=1), settings["quality"], treble)
        decoded = subprocess.run(["oggdec", "--quiet", "--raw", "--output=-", "-"], input=data,
                                 stdout=subprocess.PIPE, check=True).stdout
        frames = np.frombuffer(decoded, "<i2").reshape(-1, 2) / 32768
        kinks = np.abs(np.diff(np.concatenate([frames[-100:], frames[:100]]), 2, axis=0)).max(axis=1)
        if kinks[98:100].max() < np.delete(kinks, [98, 99]).max():
            return repack(data)
    raise ValueError("no cut gives a clean loop")


def rendered(wanted):
    for name in sounds.SOUNDS:
        if wanted(name):
            signal = sounds.play(name)
            yield f"sounds/{name}.ogg", encode(signal, 3), signal, punch(signal)
    for score in sorted((HERE / "tunes").glob("*.txt")):
        if wanted(score.stem):
            text = score.read_text()
            signal = music.play(text)
            data = encode_loop(signal, music.Score(text).settings)
            yield f"music/{score.stem}.ogg", data, signal, loudness(signal)


def main(names):
    manifest = json.loads(MANIFEST.read_text()) if MANIFEST.exists() else {}
    for name, data, signal, lufs in rendered(lambda name: not names or name in names):
        if was_replaced(name, data, manifest):
            print(f"skipped {name}: it changed since it was last rendered")
            continue
        (ASSETS / name).parent.mkdir(exist_ok=True)
        (ASSETS / name).write_bytes(data)
        manifest[name] = digest(data)
        MANIFEST.write_text(json.dumps(manifest, indent=1, sort_keys=True) + "\n")
        print(f"wrote {name:24}{signal.shape[-1] / RATE:6.2f} s {lufs:6.1f} LUFS  "
              f"peak {np.abs(signal).max():.2f} {len(data):7} bytes")


if __name__ == "__main__":
    main(sys.argv[1:])
