"""The band. Each instrument gives one note, from its pitch in hertz and the seconds it is held."""

import numpy as np

from synth import RATE, TAU, envelope, glide, hump, modes, noise, times, tone


def plucked(pitch, seconds, dice, ring, bright, place, body):
    """A string that is plucked at `place` along it. Its high partials die first."""
    t = times(seconds + 0.09)
    partials = [(n * (1 + 2e-5 * n * n),
                 np.sin(np.pi * n * place) / n * body(n * pitch) / (1 + (n * pitch / bright) ** 2),
                 ring / (1 + 0.06 * n + (n * pitch / bright) ** 1.5)) for n in range(1, 25)]
    string = modes(t, pitch, *partials)
    pick = noise(t, dice, 900, bright * 1.5) * np.exp(-t / 0.006) * 0.1
    return (string / np.abs(string).max() + pick) * envelope(t, 0.003, release=0.09)


def wood(f):
    return 1 + 0.7 * hump(f, 200, 0.5) + 0.5 * hump(f, 430, 0.4) + 0.6 * hump(f, 2400, 0.6)


def guitar(pitch, seconds, dice):
    return plucked(pitch, seconds, dice, 1.3, 2600, dice.uniform(0.15, 0.2), wood)


def banjo(pitch, seconds, dice):
    skin = lambda f: 0.6 + 1.2 * hump(f, 850, 0.7) + hump(f, 2800, 0.5)
    return plucked(pitch, seconds + 0.15, dice, 0.4, 3600, dice.uniform(0.1, 0.13), skin)


def bass(pitch, seconds, dice):
    """Its second and third harmonics are strong, for speakers that cannot play the first."""
    return plucked(pitch, seconds, dice, 0.9, 650, 0.19, lambda f: 1 + 0.7 * hump(f, 190, 0.9))


def twang(pitch, seconds, dice):
    """A baritone guitar through an amplifier with tremolo."""
    string = plucked(pitch, seconds, dice, 2.2, 2800, 0.11, lambda f: 1 + 1.5 * hump(f, 1300, 1))
    t = np.arange(len(string)) / RATE
    return np.tanh(1.2 * string) * (0.82 + 0.18 * np.cos(TAU * 5.2 * t))


def sung(t, pitch, dice, scoop, scoop_time, vibrato):
    """Slides up into the note and, if it is held, begins to waver. Both are in semitones."""
    waver = np.sin(TAU * dice.uniform(5, 5.6) * t) * np.clip((t - 0.18) / 0.35, 0, 1)
    return pitch * 2 ** ((vibrato * waver - scoop * np.exp(-t / scoop_time)) / 12)


def whistle(pitch, seconds, dice):
    t = times(seconds + 0.04)
    lips = tone(t, sung(t, pitch, dice, 1 if seconds > 0.4 else 0.4, 0.035, 0.22), (1, 0.07, 0.025))
    breath = lips * noise(t, dice, 20, 250) * 0.05 + noise(t, dice, 1500, 4000) * 0.012
    return (lips + breath) * envelope(t, 0.04, 2.5, 0.08)


def flute(pitch, seconds, dice):
    """A wooden one, with a puff of breath as each note starts."""
    t = times(seconds + 0.05)
    pipe = tone(t, sung(t, pitch, dice, 0.3, 0.03, 0.16), (1, 0.22, 0.16, 0.04, 0.02))
    chiff = noise(t, dice, pitch * 1.6, pitch * 3.4) * np.exp(-t / 0.03) * 0.12
    return (pipe + chiff) * envelope(t, 0.035, 3, 0.09)


def owl(pitch, seconds, dice):
    """A hoot, which swells up into its note and droops away."""
    t = times(seconds)
    throat = tone(t, pitch * glide(t, 0.93, 1, 1, 1, 0.99, 0.95), (1, 0.2, 0.06))
    return throat * (1 + noise(t, dice, 20, 120) * 0.1) * envelope(t, 0.035, release=seconds / 2)


def harmonica(pitch, seconds, dice):
    """The hands open as a note goes on, which lets its upper harmonics out."""
    t = times(seconds + 0.04)
    hands = 1500 + 1100 * (1 - np.exp(-t / 0.2)) + 450 * np.sin(TAU * 4.6 * t) * np.clip(t, 0, 1)
    reed = [(1 if n % 2 else 0.65) / n ** 0.9 * (1 + hump(n * pitch, 1500, 0.6))
            / (1 + (n * pitch / hands) ** 3) for n in range(1, 15)]
    voice = tone(t, sung(t, pitch, dice, 0.6 if seconds > 0.4 else 0.2, 0.045, 0.06), reed)
    return (voice + noise(t, dice, 1200, 3500) * 0.025) * envelope(t, 0.04, 3, 0.08)


def steel(pitch, seconds, dice):
    """A slide guitar, swelled in with a pedal."""
    t = times(seconds + 0.12)
    string = [np.exp(-t * 0.3 * n) / n ** 1.15 / (1 + (n * pitch / 2600) ** 2) for n in range(1, 11)]
    voice = tone(t, sung(t, pitch, dice, 2 if seconds > 1.1 else 0.3, 0.05, 0.13), string)
    return voice * envelope(t, 0.045, 3, 0.16)


def strings(pitch, seconds, dice):
    t = times(seconds + 0.35)
    bowed = [1 / n / (1 + (n * pitch / 1300) ** 2) for n in range(1, 9)]
    players = (tone(t, sung(t, pitch * detune, dice, 0, 1, 0.05), bowed) * share
               for detune, share in ((1, 1), (0.9965, 0.45), (1.003, 0.45)))
    return sum(players) * envelope(t, 0.3, release=0.45)


def marimba(pitch, seconds, dice):
    t = times(0.8)
    bar = modes(t, pitch, (1, 1, 0.24), (2, 0.08, 0.1), (4, 0.3, 0.05), (9.9, 0.07, 0.015))
    return bar * envelope(t, 0.002, release=0.2)


def bell(pitch, seconds, dice):
    t = times(seconds + 1.2)
    tine = modes(t, pitch, (1, 1, 0.7), (2, 0.22, 0.35), (3, 0.07, 0.2), (5.4, 0.05, 0.05))
    return tine * envelope(t, 0.002, release=0.6)


def hoof(pitch, seconds, dice):
    t = times(0.1)
    shell = modes(t, pitch * dice.uniform(0.98, 1.02), (1, 1, 0.014), (1.58, 0.5, 0.009))
    return (shell + noise(t, dice, 900, 3000) * np.exp(-t / 0.004) * 0.5) * envelope(t, 0.001)


def anvil(pitch, seconds, dice):
    t = times(0.6)
    iron = modes(t, pitch, (1, 1, 0.14), (2.76, 0.5, 0.07), (4.1, 0.3, 0.04), (5.4, 0.2, 0.02))
    return iron * envelope(t, 0.001, release=0.2)


def drum(pitch, seconds, dice):
    t = times(0.25)
    return tone(t, pitch * (1 + 0.9 * np.exp(-t / 0.02)), (1, 0.25)) * envelope(t, 0.003, 0.06)


def brush(pitch, seconds, dice):
    t = times(0.2)
    head = tone(t, glide(t, 200, 170)) * np.exp(-t / 0.03) * 0.4
    return (noise(t, dice, 900, 5000) + head) * envelope(t, 0.005, 0.045)


def shaker(pitch, seconds, dice):
    t = times(0.1)
    return noise(t, dice, 3800, 6500) * envelope(t, 0.014, 0.022)


BAND = {play.__name__: play for play in (guitar, banjo, bass, twang, whistle, flute, owl, harmonica,
                                         steel, strings, marimba, bell, hoof, anvil, drum, brush,
                                         shaker)}
