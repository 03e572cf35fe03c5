"""An A/B test: which of two pages wins more sign-ups?"""

import numpy as np

visitors = 400  # to each page
signups_a, signups_b = 20, 30
draws = 100_000
per = 10_000  # future visitors, among whom to count the loss

beta_a = (1 + signups_a, 1 + visitors - signups_a)  # from flat priors
beta_b = (1 + signups_b, 1 + visitors - signups_b)


def draw_pairs(count: int) -> tuple[np.ndarray, np.ndarray]:
    """Rates for A and for B, each drawn from its posterior."""
    rng = np.random.default_rng(1)
    return rng.beta(*beta_a, count), rng.beta(*beta_b, count)


rate_a, rate_b = draw_pairs(draws)
b_wins = np.mean(rate_b > rate_a)
loss_if_b = np.mean(np.maximum(rate_a - rate_b, 0))
loss_if_a = np.mean(np.maximum(rate_b - rate_a, 0))

lost_if_a, lost_if_b = per * loss_if_a, per * loss_if_b
a_wins = 1 - b_wins
b_share = signups_b / (signups_a + signups_b)

if __name__ == "__main__":
    print(f"P(B is better) = {b_wins:.1%}")
    print(f"expected loss of B: {loss_if_b:.4f}")
    print(f"expected loss of A: {loss_if_a:.4f}")
