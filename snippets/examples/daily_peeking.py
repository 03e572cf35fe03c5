"""How often does B get declared the winner, if you look every day?"""

from statistics import NormalDist

import numpy as np

rate = 0.1  # A's true rate
daily, days = 500, 28  # visitors to each arm each day, and the most days
bar = 0.95  # B wins when P(B is better) passes this
strict_bar = 0.995
tests = 5_000
small_lift = min(rate, 1 - rate) / 20


def simulate(lift: float) -> tuple[np.ndarray, np.ndarray]:
    """The lift's posterior mean and sd: one row a test, one column a day."""
    if daily * min(rate, 1 - rate) < 5:
        raise ValueError(
            f"daily={daily} and rate={rate} give under 5 successes or "
            "failures a day, too few for a Normal curve: let each of the "
            "days stand for a longer period, with all of its visitors"
        )
    rng = np.random.default_rng(1)
    true_rates = np.reshape([rate, rate + lift], (2, 1, 1))
    k = rng.binomial(daily, true_rates, (2, tests, days)).cumsum(axis=2)
    n = daily * np.arange(1, days + 1)
    mean = (k + 1) / (n + 2)  # of each arm's Beta, from a flat prior
    variance = mean * (1 - mean) / (n + 3)
    return mean[1] - mean[0], np.sqrt(variance.sum(axis=0))


def passes(mean: np.ndarray, sd: np.ndarray, bar: float) -> np.ndarray:
    """Whether P(lift > 0) > bar. With dozens of successes it is Normal."""
    if not 0 < bar < 1:
        raise ValueError(f"bar must be between 0 and 1, not {bar}")
    return mean / sd > NormalDist().inv_cdf(bar)


mean, sd = simulate(0)
one_look = passes(mean, sd, bar)[:, -1].mean()
every_day = passes(mean, sd, bar).any(axis=1).mean()
every_day_strict = passes(mean, sd, strict_bar).any(axis=1).mean()

# When B really is better, what lift do the winners report as they stop?
mean, sd = simulate(small_lift)
passed = passes(mean, sd, bar)
at_stop = mean[np.arange(tests), passed.argmax(axis=1)]
reported_points = 100 * at_stop[passed.any(axis=1)].mean()
true_points = 100 * small_lift
found_once = passed[:, -1].mean()
found_strict = passes(mean, sd, strict_bar).any(axis=1).mean()

if __name__ == "__main__":
    print(f"false alarms, one look: {one_look:.0%}")
    print(f"false alarms, daily looks: {every_day:.0%}")
    print(f"with the strict bar: {every_day_strict:.0%}")
    print(f"true lift {true_points:.2g}, reported {reported_points:.2g}")
