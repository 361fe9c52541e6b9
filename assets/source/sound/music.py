"""Plays the scores in tunes/ into stereo loops.

A score opens with its settings and its voices:

    tempo 120       beats a minute
    beats 4         to a bar
    swing 0.5       how far through a beat its second half starts
    room 1.5        seconds of echo
    loudness -20    LUFS
    ceiling 0.4     if given, peaks are rounded off to stay under it
    quality 0       of the Vorbis file, from -1 up
    treble 7        the kilohertz above which the file holds nothing
    voice NAME INSTRUMENT LOWEST_NOTE DECIBELS PAN ECHO

Each voice is measured and set to its decibels, so the balance is what the score says. Sections
follow, each under a line such as [A], and hold a line of `chords` and one for each voice that plays.
A name given twice goes on where it left off, and a short line repeats. Bars are parted by |, and the
words of a bar share it evenly:

    F#5     that note
    r t f   the chord's root, third or fifth, the first at or above the voice's lowest note
    1 to 9  the chord's notes, counted up from the voice's lowest note; each rings for two beats
    c v ^   the chord: all at once, strummed down, strummed up
    x o     the lowest note, struck hard or softly
    - .     hold on, rest
"""

import re
from collections import defaultdict, namedtuple

import numpy as np

from instruments import BAND
from synth import RATE, band, filtered, gain, hertz, loudness, note_number, room

CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10),
          "maj7": (0, 4, 7, 11), "m6": (0, 3, 7, 9)}

Voice = namedtuple("Voice", "instrument lowest decibels pan echo")
Note = namedtuple("Note", "beat beats number strength delay")


class Score:
    def __init__(self, text):
        self.settings, self.voices, sections = {"swing": 0.5, "quality": 0, "treble": 7}, {}, []
        for line in filter(None, (line.split("//")[0].strip() for line in text.splitlines())):
            name, *words = line.split()
            if name.startswith("["):
                sections.append(defaultdict(list))
            elif sections:
                sections[-1][name] += [bar.split() for bar in " ".join(words).split("|")]
            elif name == "voice":
                self.voices[words[0]] = Voice(BAND[words[1]], note_number(words[2]),
                                              *map(float, words[3:]))
            else:
                self.settings[name] = float(words[0])
        self.bars = defaultdict(list)
        for section in sections:
            if unknown := set(section) - {"chords", *self.voices}:
                raise ValueError(f"no voice is named {unknown.pop()}")
            for name in ("chords", *self.voices):
                bars = section.get(name, [["."]])
                self.bars[name] += [bars[i % len(bars)] for i in range(len(section["chords"]))]

    def chord(self, bar, share):
        """The root, third, fifth and any other note, as semitones above C."""
        names = self.bars["chords"][bar]
        root, kind = re.fullmatch(r"([A-G][#b]?)(.*)", names[int(share * len(names))]).groups()
        return [(note_number(root + "0") + step) % 12 for step in CHORDS[kind]]

    def notes(self, name):
        beats, lowest = self.settings["beats"], self.voices[name].lowest
        steps = [(bar, i / len(words), beats / len(words), word)
                 for bar, words in enumerate(self.bars[name]) for i, word in enumerate(words)]
        for i, (bar, share, length, word) in enumerate(steps):
            if word in "-.":
                continue
            for *_, more, later in steps[i + 1:]:
                if later != "-":
                    break
                length += more
            if word.isdigit():
                span = beats / len(self.bars["chords"][bar])  # it is damped when the chord changes
                length = max(length, min(2, span - share * beats % span))
            beat = (bar + share) * beats
            strength = (1 if beat % 1 == 0 else 0.82) * (0.5 if word in "o^" else 1)
            for order, number in enumerate(numbers_of(word, self.chord(bar, share), lowest)):
                yield Note(beat, length, number, strength, 0.011 * order if word in "v^" else 0)

    def seconds(self, beat):
        swung = beat // 1 + np.interp(beat % 1, (0, 0.5, 1), (0, self.settings["swing"], 1))
        return swung * 60 / self.settings["tempo"]


def numbers_of(word, chord, lowest):
    ladder = [number for number in range(lowest, lowest + 48) if number % 12 in chord]
    if word in "rtf":
        return [lowest + (chord["rtf".index(word)] - lowest) % 12]
    if word.isdigit():
        return [ladder[int(word) - 1]]
    shapes = {"c": ladder[:len(chord)], "v": ladder[:5], "^": ladder[4:1:-1],
              "x": [lowest], "o": [lowest]}
    return shapes.get(word) or [note_number(word)]


def play_voice(score, name, length):
    """Whatever rings past the end comes round to the start, so the loop has no seam."""
    dice = np.random.default_rng(list(name.encode()))
    voice, track = score.voices[name], np.zeros(length)
    for note in score.notes(name):
        start = score.seconds(note.beat)
        held = score.seconds(note.beat + note.beats) - start
        sound = voice.instrument(hertz(note.number), held, dice) * dice.uniform(0.86, 1)
        first = round((start + note.delay + dice.uniform(0.012, 0.022)) * RATE)
        track[(first + np.arange(len(sound))) % length] += sound * note.strength
    return track * gain(voice.decibels - loudness(track))


def play(text):
    score = Score(text)
    exact = score.seconds(len(score.bars["chords"]) * score.settings["beats"]) * RATE
    length = round(exact / 4096) * 4096  # for a quick FFT; the tempo gives way by a thousandth
    score.settings["tempo"] *= exact / length
    dry, sent = np.zeros((2, length)), np.zeros(length)
    for name, voice in score.voices.items():
        track = play_voice(score, name, length)
        angle = (voice.pan + 1) * np.pi / 4
        dry += np.outer((np.cos(angle), np.sin(angle)), track)
        sent += track * voice.echo
    dice = np.random.default_rng(1)
    rooms = [np.fft.rfft(room(dice, score.settings["room"]), length) for _ in range(2)]
    middle, side = np.fft.irfft(np.fft.rfft(sent) * rooms, length)
    wet = np.outer((0.6, 0.6), middle) + np.outer((0.3, -0.3), side)
    whole = filtered(dry + wet, band(38, 8000))
    whole *= gain(score.settings["loudness"] - loudness(whole))
    if ceiling := score.settings.get("ceiling"):
        whole /= (1 + (whole / ceiling) ** 8) ** (1 / 8)
    return whole
