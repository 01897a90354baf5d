"""Tells an install that hangs from one that is only slow."""

from dataclasses import dataclass

# The seconds for which nothing may happen. A channel that has answered once is given longer.
FIRST_PATIENCE = 15
LATER_PATIENCE = 90
# A process that waits for the network uses less of the CPU than this, in seconds.
IDLE_CPU = 0.2


@dataclass(frozen=True)
class Reading:
    """How far an install has come at one moment."""

    seconds: float
    cpu_seconds: float
    bytes_received: int


class Watchdog:
    """An install is alive while bytes arrive, or while it computes, as when it solves or unpacks."""

    def __init__(self, first: Reading) -> None:
        self.last_alive = first
        self.patience = FIRST_PATIENCE

    def has_hung(self, now: Reading) -> bool:
        has_received = now.bytes_received != self.last_alive.bytes_received
        has_computed = now.cpu_seconds - self.last_alive.cpu_seconds > IDLE_CPU
        if has_received:
            self.patience = LATER_PATIENCE
        if has_received or has_computed:
            self.last_alive = now
        return now.seconds - self.last_alive.seconds >= self.patience
