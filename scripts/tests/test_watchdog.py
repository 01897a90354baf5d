"""When an install from a channel counts as hung."""

from installer.watchdog import FIRST_PATIENCE, LATER_PATIENCE, Reading, Watchdog


def test_a_channel_that_never_answers_is_given_up_on_early():
    watchdog = Watchdog(Reading(seconds=0, cpu_seconds=0, bytes_received=0))
    assert not watchdog.has_hung(Reading(FIRST_PATIENCE - 1, 0.01, 0))
    assert watchdog.has_hung(Reading(FIRST_PATIENCE, 0.02, 0))


def test_a_slow_download_or_a_long_solve_is_not_a_hang_but_a_stalled_download_is():
    watchdog = Watchdog(Reading(seconds=0, cpu_seconds=0, bytes_received=0))
    assert not watchdog.has_hung(Reading(1000, 0, 1))
    assert not watchdog.has_hung(Reading(2000, 30, 1))
    assert not watchdog.has_hung(Reading(2000 + LATER_PATIENCE - 1, 30, 1))
    assert watchdog.has_hung(Reading(2000 + LATER_PATIENCE, 30, 1))
