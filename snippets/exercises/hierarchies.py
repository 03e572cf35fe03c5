"""Answers to the exercises on hierarchical models."""

import numpy as np

from snippets.examples.eight_schools import errors, estimates
from snippets.methods.pooling import partial_pooling

# 1. A slow branch
mu, tau, wait, wait_error = 10, 2, 20, 4
wait_pull = wait_error**2 / (wait_error**2 + tau**2)
wait_answer = wait + wait_pull * (mu - wait)
wait_swapped = mu + wait_pull * (wait - mu)
wait_by_sd = wait + wait_error / (wait_error + tau) * (mu - wait)

# 2. Which is slower?
busy, busy_error = 14, 1
busy_pull = busy_error**2 / (busy_error**2 + tau**2)
busy_answer = busy + busy_pull * (mu - busy)
busy_same_pull = busy + wait_pull * (mu - busy)

# 3. Find the error
seen_sd, noise_sd = 13, 12
true_sd = np.sqrt(seen_sd**2 - noise_sd**2)
noise_pull = noise_sd**2 / seen_sd**2
sds_subtracted, true_variance = seen_sd - noise_sd, true_sd**2

# 4. Larger experiments
larger_answer = partial_pooling(estimates, errors / 2).means[0]
larger_quartered = partial_pooling(estimates, errors / 4).means[0]

# 6. Eight coin flippers, from Bartos and others (2023)
most_flips = 3000
same = np.array([780, 1126, 353, 1118, 1525, 1426, 956, 1682])
flips = np.array([1600, 2300, 701, 2200, 3000, 2750, 1691, 2800])
if np.any(same > flips):
    raise ValueError(f"same cannot exceed flips, but is {same} of {flips}")
shares = same / flips
share_errors = np.sqrt(shares * (1 - shares) / flips)
flippers = partial_pooling(shares, share_errors).means
share_sd, all_flips = shares.std(ddof=1), same.sum() / flips.sum()

print(f"1. wait at the first branch: {wait_answer:.1f} minutes")
print(f"2. wait at the second branch: {busy_answer:.1f} minutes")
print(f"3. sd of the true values: {true_sd:.0f} points")
print(f"4. school A: {larger_answer:.1f} points")
for i, share in enumerate(shares):
    print(f"6. flipper {i + 1}: {share:.1%} seen, {flippers[i]:.1%} pooled")
