"""The narrator, with a PC that sleeps or a cable that is pulled while the port is open."""

import pytest

from sixten_tools.harness.chip import HardwareError
from sixten_tools.harness.handheld import Handheld
from support.consoles import booted, said


def bare_narrator():
    handheld = Handheld()
    handheld.chip.on_rest = lambda: None
    return handheld, handheld.runtime.driver("narrator").Narrator()


def flush(narrator):
    while narrator.send():
        pass


def test_the_mock_port_polls_as_writable_and_hangs_as_the_chip_does():
    handheld, _ = bare_narrator()
    handheld.serial.suspend()
    handheld.chip.sleep_ms(3)
    handheld.serial.write(bytes(256))
    assert handheld.serial.ipoll(0)
    with pytest.raises(HardwareError, match="never returns"):
        handheld.serial.write(b"x")


@pytest.mark.parametrize("was_read", [True, False])
def test_play_goes_on_without_a_host_and_is_narrated_again_when_it_wakes(was_read):
    handheld, awake = booted(), booted()
    handheld.serial.is_read = was_read
    for console in (handheld, awake):
        console.press("down up " * 15)
    handheld.serial.suspend()
    for console in (handheld, awake):
        console.press("down up " * 15 + "down")
    assert handheld.picture() == awake.picture()
    handheld.serial.start_reading()
    handheld.run(100)
    answer = said(awake, "up")
    assert answer
    assert said(handheld, "up").endswith(answer)
    assert set(handheld.lines) <= set(awake.lines), "no line is cut"


def test_only_the_line_that_was_begun_outlasts_the_hosts_sleep():
    handheld, narrator = bare_narrator()
    for line in (b"A line of more than sixteen bytes.", b"Queued before."):
        narrator.queue_line(bytearray(line), len(line))
    narrator.send()
    handheld.serial.suspend()
    flush(narrator)
    narrator.queue_line(bytearray(b"Queued asleep."), 14)
    assert not narrator.is_waiting(), "or the loop would keep waking for it"
    handheld.chip.sleep_ms(50)
    handheld.serial.start_reading()
    narrator.queue_line(bytearray(b"After."), 6)
    flush(narrator)
    assert handheld.lines == ["A line of more than sixteen bytes.", "After."]
