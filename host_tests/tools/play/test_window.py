from unittest.mock import Mock

import pygame
import pytest

from sixten_tools.play import speaker
from sixten_tools.play.case import BUTTONS, SIZE
from sixten_tools.play.window import Window, has_display
from support.letters import at_letters
from support.playing import WatchedSession, after, wait_until


class Player:
    def __init__(self):
        self.session = WatchedSession()
        self.window = Window(self.session)

    def send(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        return self.window.take_events()

    def tap(self, **key):
        return self.send(pygame.KEYDOWN, **key) and self.send(pygame.KEYUP, **key)


@pytest.fixture
def player(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert has_display()
    yield Player()
    pygame.quit()


@pytest.mark.parametrize("letters", ["zxcmq", "ячсьй", "ζχψμ;", ";qjm'"])
def test_keys_go_by_their_place_in_any_layout(player, letters):
    places = [getattr(pygame, f"KSCAN_{name}") for name in "ZXCMQ"]
    taps = [player.tap(scancode=p, key=ord(k)) for p, k in zip(places, letters, strict=True)]
    assert player.session.presses == ["a", "b", "c", "menu"]
    assert taps == [True] * 4 + [False]


def test_a_letter_serves_where_a_layout_has_moved_it(player):
    assert player.tap(scancode=pygame.KSCAN_W, key=pygame.K_z)
    assert player.tap(scancode=pygame.KSCAN_Q, key=pygame.K_a)
    assert not player.tap(scancode=pygame.KSCAN_A, key=pygame.K_q)
    assert player.session.presses == ["a"]


def test_every_button_has_a_key_that_is_not_a_letter(player):
    for name in ("UP", "RIGHT", "LEFT", "DOWN", "RETURN", "BACKSPACE", "SPACE", "TAB"):
        player.tap(scancode=getattr(pygame, f"KSCAN_{name}"), key=0)
    assert player.session.presses == list(BUTTONS)


def test_a_held_key_acts_once_and_is_let_go_with_the_focus(player):
    for key in (pygame.K_RETURN, pygame.K_RETURN, pygame.K_z):
        player.send(pygame.KEYDOWN, key=key)
        player.session.run(100)
    player.send(pygame.KEYDOWN, key=pygame.K_TAB, mod=pygame.KMOD_LALT)
    player.send(pygame.WINDOWFOCUSLOST)
    assert (player.session.presses, player.session.down) == (["a"], set())
    assert player.session.said == after("a", 200).lines


@pytest.mark.parametrize(("size", "scale"), [((500, 700), 2), ((1000, 370), 3), ((240, 120), 1)])
def test_at_any_size_pixels_are_square_and_buttons_can_be_clicked(player, size, scale):
    assert player.window.surface.get_flags() & pygame.RESIZABLE
    surface = pygame.display.set_mode(size)
    player.window.draw()
    corner = (pygame.Vector2(size) - pygame.Vector2(SIZE) * scale) // 2
    glass = surface.subsurface(corner + pygame.Vector2(56, 17) * scale, (128 * scale, 64 * scale))
    lit = bytes(value > 0 for value in pygame.image.tobytes(glass, "RGB")[::3])
    rows = [bytes(p for p in row for _ in range(scale)) for row in after().panel.rows()]
    assert lit == b"".join(row * scale for row in rows)
    for button in BUTTONS.values():
        place = corner + pygame.Vector2(button.centre) * scale
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            player.send(kind, button=1, pos=tuple(place))
    assert player.session.presses == list(BUTTONS)


def test_a_key_that_is_no_button_still_stops_the_voice(player):
    player.session.speech = Mock()
    player.tap(key=pygame.K_LCTRL, mod=pygame.KMOD_LCTRL)
    player.session.speech.hush.assert_called_once()


def test_a_known_gamepad_goes_by_its_labels(player):
    for name in ("DPAD_UP", "DPAD_RIGHT", "DPAD_LEFT", "DPAD_DOWN", "A", "B", "X", "START"):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            player.send(kind, instance_id=7, button=getattr(pygame, f"CONTROLLER_BUTTON_{name}"))
    assert player.session.presses == list(BUTTONS)


def test_a_stick_does_not_chatter_and_an_unplugged_pad_lets_go(player):
    for value in (0.3, 0.7, 0.55, 0.65, 0.1, -0.9):
        player.send(pygame.JOYAXISMOTION, instance_id=7, axis=1, value=value)
    player.send(pygame.JOYAXISMOTION, instance_id=7, axis=2, value=-1)  # a trigger, at rest
    player.send(pygame.JOYHATMOTION, instance_id=7, hat=0, value=(1, 0))
    player.send(pygame.JOYBUTTONDOWN, instance_id=7, button=1)
    player.send(pygame.JOYDEVICEREMOVED, instance_id=7)
    assert (player.session.presses, player.session.down) == (["down", "up", "right", "b"], set())


def test_the_keypad_has_arrows(player):
    for digit in "8642":
        player.tap(scancode=getattr(pygame, f"KSCAN_KP_{digit}"), key=0)
    assert player.session.presses == ["up", "right", "left", "down"]


def tilt(player, axis, *values, ms=100):
    for value in values:
        player.send(pygame.JOYAXISMOTION, instance_id=7, axis=axis, value=value)
        player.session.run(ms)
    player.window.take_events()


def test_a_cross_on_axes(player):
    tilt(player, 6, -1, 0, 1, 0)
    tilt(player, 7, -1, 0, 1, 0)
    assert (player.session.presses, player.session.down) == (["left", "right", "up", "down"], set())


def test_a_pedal_presses_nothing(player, monkeypatch):
    wheel = Mock(get_instance_id=lambda: 7, get_numaxes=lambda: 2, get_axis=[0, -1].__getitem__)
    monkeypatch.setattr(pygame.joystick, "Joystick", lambda index: wheel)
    player.send(pygame.JOYDEVICEADDED, device_index=0)
    tilt(player, 1, -1, -0.5, 0, 1, 0, -1)
    tilt(player, 0, 1)
    assert player.session.presses == ["right"]


def test_what_comes_to_rest_at_an_end_is_let_go_until_it_has_settled(player):
    tilt(player, 1, 1, ms=3000)
    assert player.session.down == {"down"}
    tilt(player, 1, 1, ms=1100)
    tilt(player, 1, 0, -1)
    assert (player.session.presses, player.session.down) == (["down"], set())
    tilt(player, 1, 0, -1, ms=400)
    assert player.session.down == {"up"}


def test_the_sound_device_gets_the_rooms_samples(player, tmp_path, monkeypatch):
    played = tmp_path / "played.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(played))
    recorder = player.session.handheld.room.record()
    with speaker.sounding(player.session):
        player.tap(key=pygame.K_RETURN)
        player.session.run(300)
        sound = recorder.take().replace(b"\0", b"")
        assert sound
        wait_until(lambda: played.read_bytes().replace(b"\0", b"") == sound)


def test_with_no_sound_device_it_says_so_and_plays_on(player, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    with speaker.sounding(player.session):
        player.tap(key=pygame.K_RETURN)
    assert "No sound device" in player.session.warnings[0]


def test_sound_waits_for_a_lead_and_makes_up_time_in_silences():
    backlog, note, rest = speaker.Backlog(), b"\1" * 2000, bytes(2000)
    backlog.add(note)
    assert backlog.take(2000) == rest
    for samples in [note, note, *[rest] * 50, note]:
        backlog.add(samples)
    assert backlog.take(10_000) == note * 4 + rest


def test_six_keys_write_a_cell_when_the_last_is_let_go(player):
    def keys(kind, letters, **fields):
        for letter in letters:
            place = getattr(pygame, f"KSCAN_{letter.upper()}")
            player.send(kind, scancode=place, key=ord(letter), **fields)
        player.session.run(100)

    handheld = player.session.handheld = at_letters()
    handheld.press("a b b down down a")
    handheld.new_lines()
    keys(pygame.KEYDOWN, "s", mod=pygame.KMOD_LCTRL)
    keys(pygame.KEYUP, "s")
    keys(pygame.KEYDOWN, "l")
    player.send(pygame.WINDOWFOCUSLOST)
    keys(pygame.KEYDOWN, "fjk")
    keys(pygame.KEYUP, "jf")
    assert handheld.new_lines() == []
    keys(pygame.KEYUP, "k")
    keys(pygame.KEYDOWN, "sdl")
    keys(pygame.KEYUP, "dls")
    assert [line[-1] for line in handheld.new_lines()] == ["⠙", "⠦"]
