"""Answers to the exercises on base rates."""

import numpy as np

from snippets.methods.update import update_table

# 1. A rare bird
birds, bird_prior, rare_stripe, common_stripe = 2000, 0.02, 0.9, 0.15
rare_birds = birds * bird_prior
common_birds = birds - rare_birds
rare_striped = rare_birds * rare_stripe
common_striped = common_birds * common_stripe
bird_habit = rare_stripe / (rare_stripe + common_stripe)
bird_answer = rare_striped / (rare_striped + common_striped)
bird_of_all = rare_striped / birds

# 2. Yellow leaves: root rot, too little light, or neither
plant_priors = np.array([0.05, 0.25, 0.7])
yellow = np.array([0.9, 0.4, 0.1])
plant = update_table(plant_priors, yellow)
plant_habit = max(yellow) / sum(yellow)

# 3. A confident interview
hire_prior, confident = 0.3, 0.95
all_confident = hire_prior * confident + (1 - hire_prior) * confident
hire_answer = hire_prior * confident / all_confident
hire_habit = confident / (confident + confident)

# 4. Find the error
day_crashes, day_trips = 0.6, 0.9
night_crashes, night_trips = 1 - day_crashes, 1 - day_trips
night_risk = (night_crashes / night_trips) / (day_crashes / day_trips)
crashes_alone = night_crashes / day_crashes
against_all_rides = night_crashes / night_trips

# 5. Matching answers
pairs, copying_pairs, copied_match, honest_match = 50_000, 4, 0.5, 0.0002
copied_flags = copying_pairs * copied_match
honest_flags = (pairs - copying_pairs) * honest_match
exam_claim = 1 - honest_match
exam_answer = copied_flags / (copied_flags + honest_flags)
exam_odds = copied_flags / honest_flags

# 6. Where the rare bird wins
break_even = common_stripe / (rare_stripe + common_stripe)
break_even_odds = common_stripe / rare_stripe

print(f"1. {bird_answer:.1%}")
print(f"2. {plant.posterior.max():.1%}")
print(f"3. {hire_answer:.0%}")
print(f"4. {night_risk:.1f}")
print(f"5. {exam_answer:.1%}")
print(f"6. {break_even:.1%}")
