from sixten_tools.harness.handheld import Handheld
from sixten_tools.harness.scenes import with_settings
from support.consoles import booted, said
from support.ears import notes


def greeting(slow_frames):
    handheld = Handheld(flash=with_settings(by_ear=1, speech=0))
    if slow_frames:
        send = handheld.chip.on_spi
        handheld.chip.on_spi = lambda spi, data: (handheld.chip.spend(9000), send(spi, data))
    handheld.run(3000)
    return [(end - start, hertz) for start, end, hertz in notes(handheld.piezo)]


def test_a_slow_frame_does_not_bend_a_rhythm():
    assert greeting(slow_frames=True) == greeting(slow_frames=False)
    assert len(greeting(slow_frames=False)) > 8


def test_the_piezos_pins_are_in_antiphase_and_rest_low():
    handheld = booted(flash=with_settings(music=0))
    first, second = (handheld.chip.pwms[pin] for pin in handheld.pins.piezo)
    assert first.is_low()
    assert second.is_low()
    handheld.set_button("down", True)
    handheld.run(3)
    assert (first.duty, first.invert, second.duty, second.invert) == (32768, False, 32768, True)


def test_an_unread_port_never_stalls_the_game_and_loses_only_whole_lines():
    def play(is_read):
        handheld = booted(flash=with_settings(music=0))
        handheld.serial.is_read = is_read
        handheld.press("a a" + " down left right up" * 40)
        handheld.serial.start_reading()
        handheld.run(100)
        return handheld

    read, unread = play(True), play(False)
    assert unread.serial.stalls == 0
    assert unread.chip.ms <= read.chip.ms
    assert [tone.hertz for tone in unread.piezo] == [tone.hertz for tone in read.piezo]
    assert 5 < len(unread.lines) < len(read.lines)
    assert set(unread.lines) <= set(read.lines)
    assert said(unread, "menu").startswith("Paused")


def test_the_mock_port_stalls_as_the_real_one_does():
    handheld = Handheld()
    handheld.chip.on_rest = lambda: None
    handheld.serial.is_read = False
    handheld.serial.write(bytes(257))
    assert handheld.chip.ms == 500
