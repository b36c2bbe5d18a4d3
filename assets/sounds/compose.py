"""Writes the sounds beside this file. Run it again after changing one."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 22_050
BELL, WOOD, REED = (1, 0.35, 0, 0.12), (1, 0.1), (1, 0.5, 0.35, 0.2, 0.1)  # strengths of overtones

Samples = NDArray[np.float64]


def note(key: float, seconds: float, voice: tuple[float, ...] = BELL, slide: float = 0) -> Samples:
    """A struck note. `key` counts semitones from middle C, and it slides by `slide` more."""
    share = np.linspace(0, 1, round(seconds * RATE))
    phase = 2 * np.pi * np.cumsum(261.63 * 2 ** ((key + slide * share) / 12)) / RATE
    tone = sum(strength * np.sin(n * phase) for n, strength in enumerate(voice, 1)) / sum(voice)
    return tone * np.minimum(1, share * seconds / 0.004) * np.exp(-3.5 * share) * (1 - share)


def tune(gap: float, *notes: Samples) -> Samples:
    """The notes one after another, `gap` seconds apart, each ringing on."""
    step = round(gap * RATE)
    samples = np.zeros(max(n * step + len(part) for n, part in enumerate(notes)))
    for n, part in enumerate(notes):
        samples[n * step : n * step + len(part)] += part
    return samples


def hiss(seconds: float, smooth: int) -> Samples:
    """Noise that swells and dies away. The more samples it is smoothed over, the deeper it is."""
    share = np.linspace(0, 1, round(seconds * RATE))
    noise = np.random.default_rng(smooth).uniform(-1, 1, len(share))
    return np.convolve(noise, np.ones(smooth) / smooth**0.5, "same") * share**0.4 * (1 - share) ** 2


def later(seconds: float, samples: Samples) -> Samples:
    """For a sound that answers another, as a door does its key."""
    return np.pad(samples, (round(seconds * RATE), 0))


ENDING_TUNE = (0, 7, 12, 16, -3, 4, 9, 12, -7, 5, 9, 17, -5, 7, 14, 19, 12, 16, 19, 24)

SOUNDS = {  # its loudness, and its samples
    "step": (0.12, note(2, 0.05, WOOD, -5)),
    "mud": (0.35, tune(0.07, note(-14, 0.12, WOOD, 12), note(-10, 0.14, WOOD, 14))),
    "heavy": (0.28, tune(0.09, note(-9, 0.1, WOOD, -3), note(-12, 0.12, WOOD, -3))),
    "slide": (0.2, tune(0, hiss(0.4, 2), 0.3 * note(31, 0.35, WOOD, 5))),
    "fall": (0.3, note(22, 0.4, WOOD, -22)),
    "land": (0.45, tune(0, note(-19, 0.16, WOOD, -7), 0.4 * hiss(0.12, 30))),
    "locked": (0.3, tune(0.05, *(note(key, 0.05, REED) for key in (9, 6, 9)))),
    "key": (0.33, tune(0.04, *(note(key, 0.2) for key in (31, 26, 35, 38)))),
    "door": (0.3, later(0.2, tune(0.07, note(-2, 0.05, REED), note(-12, 0.3, REED, 7)))),
    "switch": (0.35, tune(0.045, note(17, 0.03, REED), note(5, 0.06, REED))),
    "gate": (0.3, later(0.1, tune(0.04, *(note(key, 0.07, REED) for key in (-8, -7, -6, -17))))),
    "ending": (0.4, tune(0.22, *(note(key, 1.2) for key in ENDING_TUNE))),
    "bump": (0.45, note(-13, 0.12, REED, -9)),
    "up": (0.3, tune(0.05, *(note(key, 0.12, WOOD) for key in (4, 7, 11, 16)))),
    "down": (0.3, tune(0.05, *(note(key, 0.12, WOOD) for key in (16, 11, 7, 4)))),
    "undo": (0.18, note(12, 0.09, WOOD, -9)),
    "gem": (0.35, tune(0.06, note(23, 0.15), note(28, 0.35))),
    "unlock": (0.4, tune(0.06, *(note(key, 0.4) for key in (16, 23, 28, 32, 35)))),
    "shut": (0.3, tune(0.1, note(-5, 0.08, REED), note(-5, 0.1, REED))),
    "hint": (0.28, tune(0.09, note(19, 0.2), note(26, 0.3))),
    "overtaken": (0.35, tune(0.16, note(7, 0.2, REED), note(3, 0.4, REED, -1))),
    "caught": (0.5, tune(0.12, *(note(key, 0.3, REED, -2) for key in (0, -4, -9, -15)))),
    "won": (0.5, tune(0.085, *(note(key, 0.5) for key in (7, 12, 16, 19, 16, 24)))),
    "star-1": (0.3, note(24, 0.3)),
    "star-2": (0.3, note(28, 0.3)),
    "star-3": (0.36, tune(0.04, note(31, 0.5), note(36, 0.5))),
}

if __name__ == "__main__":
    for name, (loudness, samples) in SOUNDS.items():
        with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples / abs(samples).max() * loudness * 32767).astype("<i2").data)
