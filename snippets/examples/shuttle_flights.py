"""Were the shuttle's O-rings damaged more often on cold days?"""

import numpy as np

# Launch temperatures in degrees Fahrenheit, from Dalal, Fowlkes and
# Hoadley (1989), for the flights before Challenger's last.
with_damage = [53, 57, 58, 63, 70, 70, 75]
without = [66, 67, 67, 67, 68, 69, 70, 70, 72, 73, 75, 76, 76, 78, 79, 81]
launch_day = 31

temperature = np.array(with_damage + without)
damaged = np.array([1] * len(with_damage) + [0] * len(without))

edges = [50, 65, 75, 85]  # of three bands: cold, mild and warm
flights = np.histogram(temperature, edges)[0]
hits = np.histogram(with_damage, edges)[0]
shares = hits / np.where(flights > 0, flights, np.nan)  # none if empty

n_flights, n_damaged = len(damaged), len(with_damage)
coldest, warmest = min(temperature), max(temperature)
gap, span = coldest - launch_day, warmest - coldest

if __name__ == "__main__":
    if flights.sum() < n_flights:
        raise ValueError(f"edges {edges} must cover {coldest} to {warmest}")
    for low, k, n in zip(edges, hits, flights, strict=False):
        print(f"band from {low} F: {k} of {n} damaged")
