"""An A/B test: does moving a game's first gate bring more players back?"""

import numpy as np

# Cookie Cats (Tactile Entertainment). A has the gate at level 30, B at 40.
players = [44_700, 45_489]
returned = [20_034, 20_119]  # the day after installing
gates = [30, 40]
draws = 100_000
per = 10_000  # future players, among whom to count the loss


def draw_worlds(k: list, n: list, a: float = 1, b: float = 1) -> np.ndarray:
    """Rates drawn from the posteriors: one row a world, one column an arm."""
    if len(k) != len(n):
        raise ValueError(f"successes {k} and trials {n} differ in length")
    wins, losses = np.array(k), np.subtract(n, k)
    if min(*wins, *losses) < 0:
        raise ValueError(f"successes {k} must be from 0 to trials {n}")
    rng = np.random.default_rng(1)
    return rng.beta(a + wins, b + losses, (draws, len(k)))


worlds = draw_worlds(returned, players)
lift = worlds[:, 1] - worlds[:, 0]
b_better = np.mean(lift > 0)
low, high = np.quantile(lift, [0.025, 0.975])

loss = (worlds.max(axis=1, keepdims=True) - worlds).mean(axis=0)
lost = per * loss
relative = np.quantile(lift / worlds[:, 0], [0.025, 0.975])

# For working by hand. A point is one hundredth.
rates = np.divide(returned, players)
first = worlds[:5].round(4)
first_points = 100 * (first[:, 1] - first[:, 0])
b_count = int(np.sum(lift > 0))
points = {"mean": 100 * lift.mean(), "low": 100 * low, "high": 100 * high}
margin_points = 200 * np.sqrt(2 * rates[0] * (1 - rates[0]) / players[0])
imbalance = players[1] - players[0]

if __name__ == "__main__":
    if len(players) != 2:
        raise ValueError(f"players must have 2 arms, not {len(players)}")
    print(f"P(B is better) = {b_better:.0%}")
    print(f"lift: {100 * low:+.3g} to {100 * high:+.3g} points")
