"""Answers to the exercises on classifying and deciding."""

from math import log

from snippets.methods.decision import decision_threshold, reweight
from snippets.methods.update import posterior

# 1. A walnut that rattles
good, bad = 150, 50
good_rattles, bad_rattles = 30, 40
rattle_rates = [good_rattles / good, bad_rattles / bad]
walnut_answer = posterior([good, bad], rattle_rates)[0]
walnut_of_all = good_rattles / (good + bad)

# 2. Sorting fish
herring_cm, mackerel_cm, fish_sd, herring_share = 24, 34, 4, 0.8
mackerel_share = 1 - herring_share
halfway = (herring_cm + mackerel_cm) / 2
cm_per_log = fish_sd**2 / (mackerel_cm - herring_cm)
fish_answer = halfway + cm_per_log * log(herring_share / mackerel_share)
fish_wrong_way = halfway - cm_per_log * log(herring_share / mackerel_share)
fish_unsquared = halfway + (fish_answer - halfway) / fish_sd

# 3. A chance of frost
needless_cost, frost_cost, forecast = 30, 570, 0.12
frost_answer = decision_threshold(needless_cost, frost_cost)
frost_swapped = decision_threshold(frost_cost, needless_cost)
frost_as_odds = needless_cost / frost_cost
frost_equal_costs = decision_threshold(1, 1)
no_frost = 1 - forecast
if_covered, if_bare = no_frost * needless_cost, forecast * frost_cost

# 4. From the lab to the factory
lab_share, factory_share, reported = 0.5, 0.02, 0.95
lab = [lab_share, 1 - lab_share]
factory = [factory_share, 1 - factory_share]
said = [reported, 1 - reported]
tile_weights = [said[c] / lab[c] * factory[c] for c in range(2)]
tile_answer = reweight(said, lab, factory)[0]

# 6. A third action
misroute_cost, clerk_cost = 10, 1.5
clerk_answer = 1 - clerk_cost / misroute_cost
clerk_doubt = clerk_cost / misroute_cost
clerk_as_mistake = decision_threshold(misroute_cost, clerk_cost)

print(f"1. {walnut_answer:.1%}")
print(f"2. {fish_answer:.1f} cm")
print(f"3. {frost_answer:.1%}")
print(f"4. {tile_answer:.1%}")
print(f"6. {clerk_answer:.0%}")
