import os
import subprocess
import sys
import wave

import pygame
import pytest

from game.storage.folders import ASSETS
from game.storage.settings import Settings
from game.window.screens.play.live_run import CueKind
from game.window.shell.sound import has_speaker, play_sound


@pytest.mark.parametrize("name", [*CueKind, "star-1", "star-2", "star-3"])
def test_every_happening_has_a_short_sound(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        assert 0.02 < file.getnframes() / file.getframerate() < 1


def test_volume_and_mute_are_obeyed():
    assert has_speaker()
    pygame.mixer.stop()
    play_sound("won", Settings(muted=True))
    assert not pygame.mixer.get_busy()
    play_sound("won", Settings(volume=0.25))
    assert pygame.mixer.Channel(0).get_sound().get_volume() == 0.25


@pytest.mark.parametrize("audio_driver", ["alsa", "none-such"])
def test_without_a_device_nothing_is_said_and_standard_error_still_works(audio_driver):
    code = (
        "import sys; from game.storage.settings import Settings;"
        "from game.window.shell import sound;"
        "sound.play_sound('won', Settings()); print(sound.has_speaker(), file=sys.stderr)"
    )
    env = os.environ | {"SDL_AUDIODRIVER": audio_driver, "AUDIODEV": "none-such"}
    done = subprocess.run(
        [sys.executable, "-c", code], env=env, cwd=ASSETS.parent, capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("", "False\n")
