"""Answers to the exercises on sampling from a posterior."""

import numpy as np

from snippets.examples.bioassay import log_posterior, starts, step
from snippets.methods.sampling import metropolis

# 1. One step
log_now, log_offered = -1204.2, -1205.4
drop, ratio_of_logs = log_offered - log_now, log_now / log_offered
move_answer, upside_down = np.exp(drop), min(1, np.exp(-drop))

# 2. How long to run
run, worth, sd, wanted = 8000, 400, 6, 0.1
error, needed = sd / np.sqrt(worth), (sd / wanted) ** 2
run_answer = run * needed / worth
run_no_root, run_extra = run * error / wanted, run_answer - run

# 3. A chain apart
chain_means, within = [10, 10, 10, 16], 4
centre, between = np.mean(chain_means), np.var(chain_means, ddof=1)
r_hat_answer = np.sqrt((within + between) / within)
r_hat_no_root = (within + between) / within
r_hat_over_n = np.sqrt((within + np.var(chain_means)) / within)

# 4. Find the error
a_b, a_c, b_c = 50, 50, 100  # walkers who cross each way in a round
arrivals = [a_b + a_c, a_b + b_c, a_c + b_c]
all_arrivals, moves_answer = sum(arrivals), arrivals[1] / sum(arrivals)

# 5. Another prior
prior_means, prior_sds = np.array([0, 10]), np.array([2, 10])


def with_prior(theta: np.ndarray) -> float:
    z = (theta - prior_means) / prior_sds
    return log_posterior(theta) - z @ z / 2


walks = metropolis(with_prior, starts, 2000, step, seed=0)
slope_answer = walks[:, 250:, 1].mean()

# 6. A model of your own: extra hours of sleep, from Student (1908)
gains = np.array([1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4])


def log_sleep(theta: np.ndarray) -> float:
    mu, log_sigma = theta
    z = (gains - mu) / np.exp(log_sigma)
    return -len(gains) * log_sigma - z @ z / 2


corners = [[0, -1], [0, 1], [3, -1], [3, 1]]
sleep = metropolis(log_sleep, corners, 2500, step=[0.7, 0.4], seed=0)[:, 250:]
low, high = np.quantile(sleep[:, :, 0], [0.025, 0.975])
sigma_answer = np.median(np.exp(sleep[:, :, 1]))
sigma_as_log, sigma_peak = np.median(sleep[:, :, 1]), gains.std()

print(f"1. chance of moving: {move_answer:.1%}")
print(f"2. draws needed: {run_answer:.0f}")
print(f"3. R-hat: {r_hat_answer:.2f}")
print(f"4. share of the records that are B: {moves_answer:.1%}")
print(f"5. mean slope: {slope_answer:.1f}")
print(f"6. median sigma: {sigma_answer:.2f}; mu: {low:.2f} to {high:.2f}")
