"""Where does a crowd of walkers end up under the Metropolis rule?"""

from string import ascii_uppercase

import numpy as np

heights = np.array([1, 4, 2])  # likelihood times prior, for A, B and C
walkers = 700
rounds = 10

# Row i, column j: the chance that a walker at i goes to j in one round.
proposed = (1 - np.eye(len(heights))) / (len(heights) - 1)
accepted = proposed * np.minimum(1, heights / heights[:, None])
moves = accepted + np.diag(1 - accepted.sum(axis=1))  # the rest stay put

crowds = [walkers * np.eye(len(heights))[0]]  # all start at the first place
for _ in range(rounds):
    crowds.append(crowds[-1] @ moves)

total = heights.sum()
posterior = heights / total
settled = walkers * posterior
flows = settled[:, None] * moves

if __name__ == "__main__":
    for name, count in zip(ascii_uppercase, crowds[-1], strict=False):
        print(f"{name}: {count:.0f} walkers")
