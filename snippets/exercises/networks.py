"""Answers to the exercises on Bayesian networks."""

from snippets.examples.burglary import house
from snippets.methods.network import query

# 1. No earthquake
calm_answer = query(house, "burglary", {"alarm": True, "earthquake": False})

# 2. Count the numbers
clues = 10
needed, worlds = 1 + 2 * clues, 2 ** (clues + 1)
one_each, no_cause = 1 + clues, 2 * clues

# 3. Find the error
applicants, gifted = 1000, 0.2
both = applicants * gifted**2
only_one = applicants * gifted * (1 - gifted)
school_answer = both / (both + only_one)
of_applicants, of_pupils = both / applicants, both / (both + 2 * only_one)

# 4. When not to split
tall_if_fed, tall_if_not, fruit_if_tall, fruit_if_short = 0.8, 0.2, 0.7, 0.3
fed = tall_if_fed * fruit_if_tall + (1 - tall_if_fed) * fruit_if_short
unfed = tall_if_not * fruit_if_tall + (1 - tall_if_not) * fruit_if_short
tall_only, old_heights = tall_if_fed * fruit_if_tall, (fed + unfed) / 2

# 5. A wet lawn: Murphy's numbers, after Russell and Norvig
cloudy, wet_one, wet_both = 0.5, 0.9, 0.99
sprinkles, rains = (0.1, 0.5), (0.8, 0.2)  # if cloudy, and if not
wet = {
    (True, True): wet_both,
    (True, False): wet_one,
    (False, True): wet_one,
    (False, False): 0,
}
lawn = {
    "cloudy": ([], {(): cloudy}),
    "sprinkler": (["cloudy"], {(True,): sprinkles[0], (False,): sprinkles[1]}),
    "rain": (["cloudy"], {(True,): rains[0], (False,): rains[1]}),
    "wet": (["sprinkler", "rain"], wet),
}
rainy = query(lawn, "rain", {})
rain_on = rainy * query(lawn, "sprinkler", {"rain": True})
rain_off = rainy - rain_on
if_wet = query(lawn, "sprinkler", {"wet": True})
lawn_answer = query(lawn, "sprinkler", {"wet": True, "rain": True})
if_rain = query(lawn, "sprinkler", {"rain": True})
unlinked: dict = lawn | {"rain": ([], {(): rainy})}
no_clouds = query(unlinked, "sprinkler", {"wet": True, "rain": True})

# 7. Two neighbours
john, mary = (0.9, 0.05), (0.7, 0.01)  # if the alarm sounds, and if not
street = house | {
    "john": (["alarm"], {(True,): john[0], (False,): john[1]}),
    "mary": (["alarm"], {(True,): mary[0], (False,): mary[1]}),
}
calls_answer = query(street, "burglary", {"john": True, "mary": True})
alarm_if_calls = query(street, "alarm", {"john": True, "mary": True})

print(f"1. P(burglary | alarm, no earthquake) = {calm_answer:.1%}")
print(f"2. numbers needed: {needed}")
print(f"3. P(music | maths, admitted) = {school_answer:.0%}")
print(f"4. P(fruit | fed) = {fed:.0%}")
print(f"5. P(sprinkler | wet, rain) = {lawn_answer:.1%}")
print(f"7. chance of a burglary, given the calls: {calls_answer:.1%}")
