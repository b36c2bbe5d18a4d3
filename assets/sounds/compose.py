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


SOUNDS = {  # its loudness, and its samples
    "step": (0.12, note(2, 0.05, WOOD, -5)),
    "mud": (0.35, tune(0.07, note(-14, 0.12, WOOD, 12), note(-10, 0.14, WOOD, 14))),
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
