"""Remembering which routes and accounts failed, so that the next turn does not wait on them."""

from collections.abc import Callable
from dataclasses import dataclass, field

from webapp.llm.attempts import ACCOUNT_WIDE, INVALID_REPLIES, CallError, Outcome

Clock = Callable[[], float]

_LONG = {Outcome.RETIRED: 3600.0, Outcome.DATA_POLICY: 900.0, Outcome.UNSUPPORTED: 3600.0}
_SPENT = 600.0
# Rests by strikes in a row, in multiples of the route's `rest`. An outage is cheap to find and
# often over at once, so it takes three to send the traffic to a slower model.
_BRIEF = {
    Outcome.THROTTLED: (1, 2, 4, 8),
    Outcome.HOST_REFUSED: (1, 4, 16, 40),
    Outcome.TIMEOUT: (1, 4, 16, 40),
    Outcome.UNAVAILABLE: (0, 0, 1, 2, 4),
    Outcome.CONNECTION: (0, 0, 1, 2, 4),
}


@dataclass
class Cooldown:
    reason: Outcome = Outcome.OK
    since: float = float("-inf")
    until: float = float("-inf")
    firm: bool = False  # the provider said so; otherwise it is our guess
    strikes: int = 0

    def recover(self, started: float) -> None:
        """A call that began before a firm refusal does not disprove it."""
        if started >= self.since or not self.firm:
            self.until, self.firm, self.strikes = float("-inf"), False, 0


@dataclass
class Health:
    """One route's record. `account` is shared by the routes with the same host and key."""

    brief: float
    clock: Clock
    account: Cooldown
    own: Cooldown = field(default_factory=Cooldown)

    def resting(self) -> Cooldown | None:
        now = self.clock()
        rests = [rest for rest in (self.own, self.account) if rest.until > now]
        return max(rests, key=lambda rest: (rest.firm, rest.until), default=None)

    @property
    def recovery(self) -> float:
        return max(self.own.until, self.account.until)

    @property
    def keeps_hanging(self) -> bool:
        return self.own.reason is Outcome.TIMEOUT and self.own.strikes > 1

    def begin(self) -> float:
        """The first call after a rest is a probe, and others keep away while it is out."""
        now = self.clock()
        if self.own.since < self.own.until <= now:
            self.own.until, self.own.firm = now + self.brief, False
        return now

    def record(self, started: float, error: CallError | None) -> None:
        if error is None or error.outcome in INVALID_REPLIES:
            self.own.recover(started)
            self.account.recover(started)
        elif error.outcome in ACCOUNT_WIDE:
            self._rest(self.account, error, error.retry_after or _SPENT, firm=True)
        elif error.outcome in _LONG:
            self._rest(self.own, error, _LONG[error.outcome], firm=True)
        elif error.daily:
            # The delay that comes with a daily quota can be mere seconds.
            self._rest(self.own, error, max(error.retry_after or 0, _SPENT), firm=True)
        elif error.retry_after:
            self._rest(self.own, error, error.retry_after, firm=True)
        elif error.outcome in _BRIEF and started >= self.own.since:
            # Calls that were already out when the rest began are the same incident.
            steps = _BRIEF[error.outcome]
            multiple = steps[min(self.own.strikes, len(steps) - 1)]
            self.own.strikes += 1
            self._rest(self.own, error, self.brief * multiple, firm=False)

    def _rest(self, rest: Cooldown, error: CallError, seconds: float, *, firm: bool) -> None:
        rest.reason, rest.since, rest.firm = error.outcome, self.clock(), firm
        rest.until = rest.since + seconds
