"""The sound effects. Each is a function, under the loudness that it is set to.

What happens every second is quiet and dull, and what happens once a level is loud and bright. Tuned
sounds keep to D, E, A and B, which suit the key of every tune.
"""

import numpy as np

import instruments
from synth import (RATE, TAU, band, envelope, filtered, gain, glide, hertz, mix, modes, noise,
                   punch, times, tone, wind)

SOUNDS = {}


def sound(lufs):
    def add(make):
        SOUNDS[make.__name__] = make, lufs
        return make
    return add


def play(name):
    make, lufs = SOUNDS[name]
    raw = make(np.random.default_rng(list(name.encode())))
    signal = filtered(np.pad(raw, (0, RATE)), band(45, 8500))[:len(raw)]
    signal *= envelope(np.arange(len(raw)) / RATE, 0.001, release=min(len(raw) / RATE / 4, 0.2))
    return signal * gain(lufs - punch(signal))


def chirp(seconds, decay, *pitches, harmonics=(1, 0.25, 0.12)):
    t = times(seconds)
    return tone(t, glide(t, *pitches), harmonics) * envelope(t, 0.004, decay)


def puff(dice, seconds, low, high, attack=0.002):
    t = times(seconds)
    return noise(t, dice, low, high) * envelope(t, attack, seconds / 4)


def whoosh(dice, seconds, attack, *pitches):
    t = times(seconds)
    return wind(t, dice, *pitches) * envelope(t, attack, release=seconds - attack)


def ting(note, seconds):
    t = times(seconds)
    partials = (1, 1, seconds / 3.5), (2, 0.3, seconds / 6), (3, 0.14, seconds / 9), (5.4, 0.06, 0.02)
    return modes(t, hertz(note), *partials) * envelope(t, 0.002, release=seconds / 3)


def knock(note):
    t = times(0.16)
    return instruments.marimba(hertz(note), 0, None)[:len(t)] * envelope(t, 0.001, 0.06, 0.06)


def bubble(pitch):
    return chirp(0.06, 0.022, pitch, pitch * 1.7, harmonics=(1,))


def run_of(notes, gap, make):
    return mix(*((i * gap, make(note)) for i, note in enumerate(notes.split())))


def pebbles(dice, count, seconds):
    return mix(*((at, puff(dice, 0.04, low, low * 2.5) * (1 - 0.8 * at / seconds)) for at, low in
                 zip(np.linspace(0, seconds, count) * dice.uniform(0.8, 1, count),
                     dice.uniform(400, 1800, count))))


@sound(-19)
def jump(dice):
    return mix(chirp(0.14, 0.07, 250, 430, 560), puff(dice, 0.06, 500, 2500) * 0.35)


@sound(-18.5)
def air_jump(dice):
    return mix(chirp(0.17, 0.08, 380, 680, 880), whoosh(dice, 0.2, 0.03, 1200, 3200) * 0.3)


@sound(-18.5)
def wall_kick(dice):
    return mix(chirp(0.06, 0.02, 260, 140), puff(dice, 0.06, 700, 3000) * 0.6,
               (0.012, chirp(0.13, 0.06, 320, 540, 660)))


@sound(-16)
def spring(dice):
    t = times(0.42)
    coil = glide(t, 170, 400, 520, 590) * (1 + 0.16 * np.sin(TAU * 21 * t) * np.exp(-t / 0.22))
    return mix(tone(t, coil, (1, 0.45, 0.25, 0.12)) * envelope(t, 0.004, 0.16),
               puff(dice, 0.04, 400, 2500) * 0.5)


@sound(-38)
def breath(dice):
    return whoosh(dice, 0.12, 0.05, 1500, 900)


@sound(-19)
def dash(dice):
    return mix(whoosh(dice, 0.26, 0.02, 900, 2800, 1500, 600), chirp(0.14, 0.06, 330, 110) * 0.8)


@sound(-23)
def land(dice):
    return mix(chirp(0.1, 0.035, 190, 85, harmonics=(1, 0.4)), puff(dice, 0.11, 300, 1900) * 0.7)


@sound(-19)
def thud(dice):
    return mix(np.tanh(2 * chirp(0.2, 0.06, 160, 70, 55)), puff(dice, 0.18, 200, 1500) * 0.7,
               (0.04, pebbles(dice, 4, 0.14) * 0.25))


@sound(-23)
def squelch(dice):
    return mix(chirp(0.07, 0.03, 260, 130), (0.04, chirp(0.08, 0.03, 200, 520) * 0.6),
               whoosh(dice, 0.13, 0.01, 500, 1400) * 0.4)


@sound(-31)
def step(dice):
    return mix(puff(dice, 0.06, 500, 2400), chirp(0.04, 0.012, 230, 150) * 0.8)


@sound(-31)
def scrape(dice):
    return whoosh(dice, 0.13, 0.03, 1500, 1100)


@sound(-26)
def grab(dice):
    return mix(puff(dice, 0.1, 600, 2800), chirp(0.05, 0.02, 280, 200) * 0.6)


@sound(-25)
def drop(dice):
    return mix(chirp(0.12, 0.06, 420, 220), whoosh(dice, 0.12, 0.02, 1400, 600) * 0.4)


@sound(-20)
def clank(dice):
    return mix(instruments.anvil(hertz("E5"), 0, dice)[:len(times(0.3))],
               puff(dice, 0.05, 900, 4000) * 0.6, chirp(0.06, 0.02, 220, 130) * 0.7)


@sound(-30)
def rail(dice):
    t = times(0.14)
    hum = tone(t, hertz("E5"), (1, 0.2, 0.4)) * noise(t, dice, 10, 90)
    return (hum + noise(t, dice, 2000, 4500) * 0.5) * envelope(t, 0.04, release=0.09)


@sound(-17.5)
def coin(dice):
    return mix(ting("A5", 0.12) * 0.8, (0.06, ting("E6", 0.4)))


@sound(-17)
def refill(dice):
    return mix(run_of("D5 A5 D6 E6", 0.035, lambda note: ting(note, 0.28)),
               whoosh(dice, 0.2, 0.02, 2500, 5000) * 0.2)


@sound(-15)
def power_up(dice):
    return mix(run_of("D4 A4 D5 E5 A5 B5 D6", 0.06, lambda note: ting(note, 0.35)),
               (0.44, mix(ting("A5", 0.8), ting("D6", 0.8), ting("A6", 0.8) * 0.5) * 0.7),
               whoosh(dice, 0.6, 0.42, 500, 4500) * 0.25)


@sound(-17)
def checkpoint(dice):
    return mix(run_of("D3 A3 D4", 0.025, lambda note: instruments.guitar(hertz(note), 0.6, dice)) * 0.4,
               (0.04, run_of("A5 D6", 0.12, lambda note: ting(note, 0.65))))


@sound(-18.5)
def stomp(dice):
    return mix(np.tanh(2 * chirp(0.13, 0.05, 520, 170, 100)), puff(dice, 0.07, 500, 3000) * 0.7)


@sound(-25)
def spit(dice):
    return mix(puff(dice, 0.05, 1200, 4000) * 0.6, (0.008, chirp(0.08, 0.03, 850, 380)))


@sound(-22)
def crumble(dice):
    return mix(chirp(0.12, 0.04, 150, 80) * 0.7, puff(dice, 0.35, 150, 900) * 0.7,
               pebbles(dice, 10, 0.32) * 0.8)


@sound(-21)
def latch(dice):
    """A catch that slips, and then seats."""
    return mix(puff(dice, 0.03, 1200, 4000) * 0.5, chirp(0.04, 0.012, 520, 380) * 0.5,
               (0.05, mix(knock("A4"), chirp(0.07, 0.025, 210, 120), puff(dice, 0.04, 700, 3000) * 0.5)))


@sound(-23)
def winch(dice):
    """A chain that runs over a ratchet."""
    t = times(0.06)
    link = lambda pitch: (modes(t, pitch, (1, 1, 0.014), (2.76, 0.5, 0.008)) * envelope(t, 0.001)
                          + puff(dice, 0.06, 900, 3000) * 0.4)
    return mix(whoosh(dice, 0.38, 0.08, 160, 300) * 0.5,
               *((i * 0.052, link(pitch)) for i, pitch in enumerate(np.geomspace(587, 880, 6))))


@sound(-21)
def splash(dice):
    bubbles = ((0.07, 480, 0.5), (0.13, 720, 0.35), (0.2, 590, 0.25), (0.26, 940, 0.15))
    return mix(chirp(0.09, 0.035, 300, 130) * 0.8, whoosh(dice, 0.34, 0.015, 2400, 1500, 900) * 0.8,
               *((at, bubble(pitch) * strength) for at, pitch, strength in bubbles))


@sound(-27)
def gust(dice):
    return whoosh(dice, 0.5, 0.16, 380, 950, 760, 480)


@sound(-23)
def murmur(dice):
    """Three slow syllables, hummed."""
    def syllable(note, seconds):
        pitch = hertz(note)
        return chirp(seconds, 0.12, pitch * 0.9, pitch, pitch, pitch * 0.96,
                     harmonics=(1, 0.8, 0.55, 0.2, 0.1))
    return mix(syllable("A3", 0.08), (0.09, syllable("D4", 0.08)), (0.18, syllable("B3", 0.13)))


@sound(-15)
def hoot(dice):
    """The owl's warning. It has to carry over her tune, so it is loud and has an octave above."""
    def call(note, seconds):
        return mix(*(instruments.owl(hertz(note) * octave, seconds, dice) / octave ** 2
                     for octave in (1, 2)))
    return mix(call("B4", 0.14), (0.18, call("E4", 0.34)))


@sound(-23)
def flap(dice):
    return mix(whoosh(dice, 0.24, 0.06, 900, 420, 220), (0.05, chirp(0.12, 0.04, 130, 70) * 0.5))


@sound(-23)
def rumble(dice):
    """It swells and fades slowly, so that one runs into the next."""
    t = times(1.3)
    roar = noise(t, dice, 60, 320) + noise(t, dice, 400, 1400) * (0.3 + noise(t, dice, 3, 14) * 0.2)
    return roar * envelope(t, 0.35, release=0.5)


@sound(-17)
def death(dice):
    """A yelp and a puff. It is over before the next attempt begins."""
    return mix(np.tanh(2 * chirp(0.16, 0.05, 200, 60)) * 0.8, puff(dice, 0.3, 250, 2400) * 0.6,
               (0.02, chirp(0.32, 0.16, 700, 1050, 820, 560, 400, 300, harmonics=(1, 0.5, 0.25, 0.1))))


@sound(-17)
def fall(dice):
    return mix(chirp(0.36, 0.4, 1250, 900, 420, harmonics=(1, 0.08)), (0.3, thud(dice) * 0.6))


@sound(-21)
def respawn(dice):
    return mix(whoosh(dice, 0.14, 0.08, 600, 2600) * 0.3, run_of("D5 A5", 0.06, knock))


@sound(-14)
def goal(dice):
    """The opening of the theme, and a howl."""
    pluck = lambda seconds: lambda note: instruments.banjo(hertz(note), seconds, dice)
    t = times(1)
    pitch = glide(t, 590, 860, 880, 880, 880, 870, 780) * (1 + 0.012 * np.sin(TAU * 6 * t))
    howl = tone(t, pitch, (1, 0.3, 0.08)) * envelope(t, 0.08, 1.2, 0.45)
    return mix(run_of("D4 A3 D4 E4", 0.09, pluck(0.05)),
               (0.36, run_of("D3 A3 D4 A4 D5", 0.014, pluck(0.9)) * 0.6),
               (0.36, ting("A5", 1) * 0.4), (0.42, howl * 0.5))


@sound(-25)
def menu_move(dice):
    return knock("A4")


@sound(-20)
def menu_choose(dice):
    return mix(run_of("D5 A5", 0.06, knock), (0.06, ting("A5", 0.25) * 0.4))


@sound(-22)
def menu_back(dice):
    return run_of("A4 D4", 0.06, knock)


@sound(-22)
def menu_refuse(dice):
    buzz = chirp(0.08, 0.06, 165, 147, harmonics=(1, 0.6, 0.6, 0.3, 0.25))
    return mix(buzz, (0.1, buzz))


@sound(-22)
def pause(dice):
    return run_of("D5 A4 E5", 0.055, knock)
