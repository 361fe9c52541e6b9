#!/usr/bin/env python3
"""Plots the window of every needed jump, level by level, from the JSON that `audit` prints.

    ./run audit --json FIRST.tmx SECOND.tmx ... | scripts/plot_windows.py > windows.svg
"""
import json
import sys
from html import escape
from pathlib import Path

WIDEST = 60  # A wider window is drawn as this many ticks.
FLOOR = 6  # No level of the story may need a tighter jump.
LEFT, TOP, COLUMN, TICK = 50, 40, 48, 4  # in pixels


def height_of(window):
    return TOP + (WIDEST - min(window, WIDEST)) * TICK


def draw_level(left, name, windows):
    """Draws a level's jumps from left to right, with its name below them."""
    for number, window in enumerate(windows):
        x = left + 6 + (COLUMN - 12) * (number + 0.5) / len(windows)
        print(f'<circle cx="{x:.1f}" cy="{height_of(window)}" r="2.2" fill="#3b6ea5"/>')
    print(f'<path d="M{left} {TOP}V{height_of(0)}" stroke="#ddd"/>')
    print(f'<text transform="translate({left + COLUMN / 2} {height_of(0) + 14}) rotate(-35)" '
          f'text-anchor="end">{escape(name)}</text>')


def main():
    levels = [json.loads(line) for line in sys.stdin]
    right = LEFT + COLUMN * len(levels)
    print(f'<svg xmlns="http://www.w3.org/2000/svg" width="{right + 20}" '
          f'height="{height_of(0) + 80}" font-family="sans-serif" font-size="12">')
    print('<rect width="100%" height="100%" fill="white"/>')
    print(f'<text x="{LEFT}" y="22">Windows in ticks. A dot is a jump, and the line joins '
          f"each level's tightest.</text>")
    for window in (0, FLOOR, *range(20, WIDEST + 1, 20)):
        y = height_of(window)
        print(f'<path d="M{LEFT} {y}H{right}" stroke="{"#c33" if window == FLOOR else "#ddd"}"/>')
        print(f'<text x="{LEFT - 6}" y="{y + 4}" text-anchor="end">'
              f'{window}{"+" if window == WIDEST else ""}</text>')

    line = []
    for number, level in enumerate(levels):
        left = LEFT + number * COLUMN
        windows = [jump["window"] for jump in level["jumps"]]
        draw_level(left, Path(level["file"]).stem, windows)
        if windows:
            line.append(f"{left + COLUMN / 2},{height_of(min(windows))}")
    print(f'<polyline points="{" ".join(line)}" fill="none" stroke="#e08a1e" stroke-width="2"/>')
    print("</svg>")


if __name__ == "__main__":
    main()
