"""Signals as numpy arrays: tones, noise, filters, a room and a loudness meter."""

import re

import numpy as np

RATE = 22050
TAU = 2 * np.pi


def note_number(name):
    """The MIDI number of a name such as C4, F#5 or Eb3."""
    letter, sign, octave = re.fullmatch(r"([A-G])([#b]?)(\d)", name).groups()
    return "C D EF G A B".index(letter) + {"#": 1, "b": -1, "": 0}[sign] + 12 * (int(octave) + 1)


def hertz(note):
    return 440 * 2 ** (((note_number(note) if isinstance(note, str) else note) - 69) / 12)


def gain(decibels):
    return 10 ** (decibels / 20)


def times(seconds):
    return np.arange(round(seconds * RATE)) / RATE


def glide(t, *pitches):
    """Passes through each of the pitches in turn, evenly in time and by ear."""
    return np.exp(np.interp(t, np.linspace(0, t[-1], len(pitches)), np.log(pitches)))


def envelope(t, attack, decay=np.inf, release=0.02):
    """Starts and ends on zero, so that nothing clicks."""
    edges = np.clip(t / attack, 0, 1) * np.clip((t[-1] - t) / release, 0, 1)
    return np.sin(edges * np.pi / 2) ** 2 * np.exp(-t / decay)


def tone(t, pitch, harmonics=(1,)):
    """The pitch and each harmonic's strength may change with time. What would alias is left out."""
    phase = TAU * np.cumsum(pitch + 0 * t) / RATE
    return sum(strength * np.sin(n * phase) for n, strength in enumerate(harmonics, 1)
               if n * np.max(pitch) < 0.45 * RATE)


def modes(t, pitch, *partials):
    """Something struck. Each partial is (ratio to the pitch, strength, seconds to decay)."""
    return sum(strength * np.sin(TAU * pitch * ratio * t) * np.exp(-t / decay)
               for ratio, strength, decay in partials if pitch * ratio < 0.45 * RATE)


def filtered(signal, response):
    """`response` gives the gain at each frequency. The signal is taken to be a loop."""
    frequencies = np.maximum(np.fft.rfftfreq(signal.shape[-1], 1 / RATE), 1e-3)
    return np.fft.irfft(np.fft.rfft(signal) * response(frequencies), signal.shape[-1])


def band(low, high):
    return lambda f: ((1 + (low / f) ** 4) * (1 + (f / high) ** 4)) ** -0.5


def hump(f, middle, octaves):
    return np.exp(-((np.log2(f / middle) / octaves) ** 2))


def noise(t, dice, low, high):
    hiss = filtered(dice.standard_normal(len(t)), band(low, high))
    return hiss / hiss.std() / 2


def wind(t, dice, *pitches):
    """Noise whose middle glides through the pitches."""
    middle = glide(t, *pitches)
    return sum(noise(t, dice, f / 1.2, f * 1.2) * hump(middle, f, 0.5)
               for f in 125 * 2 ** np.arange(0, 6, 0.5))


def mix(*parts):
    """Each part is a signal, or (the second that it starts at, a signal)."""
    parts = [part if isinstance(part, tuple) else (0, part) for part in parts]
    whole = np.zeros(max(round(at * RATE) + len(signal) for at, signal in parts))
    for at, signal in parts:
        whole[round(at * RATE):][:len(signal)] += signal
    return whole


def room(dice, seconds):
    """The echo of a click, which dies by 60 dB in that time, and sooner for treble."""
    t = times(seconds)
    echo = sum(noise(t, dice, low, high) * strength * gain(-60 * t / (seconds * share))
               for low, high, strength, share in ((200, 1200, 1, 1), (1200, 4000, 0.9, 0.6)))
    echo *= np.clip((t - 0.02) / 0.03, 0, 1)
    return echo / np.sqrt(np.sum(echo ** 2)) * 0.6


def block_powers(signal, seconds):
    """The power of each stretch of that length, weighted as the ear hears (close to BS.1770)."""
    shelf = lambda f: np.sqrt((1 + (f / 1190) ** 2) / (1 + (f / 1890) ** 2)) / (1 + (38 / f) ** 2)
    energy = np.cumsum(np.sum(filtered(np.atleast_2d(signal), shelf) ** 2, axis=0))
    size = round(seconds * RATE)
    return (energy[size::64] - energy[:-size:64]) / size


def loudness(signal):
    """In LUFS, leaving out the rests."""
    powers = block_powers(signal, 0.4)
    return 10 * np.log10(powers[powers > powers.mean() / 10].mean()) - 0.7


def punch(signal):
    """The loudness of the loudest tenth of a second, from two speakers."""
    return 10 * np.log10(2 * block_powers(np.pad(signal, RATE // 10), 0.1).max()) - 0.7
