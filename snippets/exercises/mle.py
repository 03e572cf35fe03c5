"""Answers to the exercises on maximum likelihood."""

from statistics import mean

# 1. A drawing pin
ups, drops = [9, 12], [10, 30]
all_ups, all_drops = sum(ups), sum(drops)
all_downs = all_drops - all_ups
pin_answer = all_ups / all_drops
mean_of_days = mean(k / n for k, n in zip(ups, drops, strict=True))

# 2. More arrows
hits, arrows, rounds, rival = 6, 8, 3, 0.5
misses, aim = arrows - hits, hits / arrows
all_hits, all_arrows = rounds * hits, rounds * arrows
one_round = (aim / rival) ** hits * ((1 - aim) / (1 - rival)) ** misses
arrow_answer = one_round**rounds
times_rounds = one_round * rounds

# 3. Find the error
longest_wait, early, late = 20, 5, 8
wait_density = 1 / longest_wait
bus_answer = wait_density * (late - early)
whole_minutes = wait_density * len(range(early, late + 1))

# 4. A backup that has never failed
restores, failure_rate = 6, 0.1
backup_answer = (1 - failure_rate) ** restores
some_failure = 1 - backup_answer
failures_added = 1 - restores * failure_rate

# 5. Three weighings
readings = [250, 247, 256]
weight_answer = mean(readings)

# 6. How many taxis?
seen = [12, 58, 31]
taxi_answer = max(seen)
mean_seen, twice_mean = mean(seen), 2 * mean(seen)

print(f"1. {pin_answer:.3f}")
print(f"2. {arrow_answer:.0f}")
print(f"3. {bus_answer:.0%}")
print(f"4. {backup_answer:.0%}")
print(f"5. {weight_answer:.0f}")
print(f"6. {taxi_answer}")
