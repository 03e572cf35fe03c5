"""Answers to the exercises on Bayes' rule by counting."""

from snippets.examples.stone_find import (
    fit_if_ordinary,
    kept,
    meteorites,
    meteorites_kept,
    ordinary,
    ordinary_kept,
    prior,
    stones,
)
from snippets.methods.evidence import natural_frequencies, probability_after

# 1. The violin case
violinists, their_cases = 12, 9
others, other_cases = 600, 27
cases = their_cases + other_cases
case_answer = their_cases / cases
case_turned_round = their_cases / violinists

# 2. A lumpy oyster
oysters = 1000
pearl_share, pearl_lump, empty_lump = 0.02, 0.85, 0.15
lumps = natural_frequencies(oysters, pearl_share, pearl_lump, empty_lump)
pearls = oysters * pearl_share
empty = oysters - pearls
lumpy = lumps.hits + lumps.false_alarms
pearl_answer = probability_after(pearl_share, pearl_lump, empty_lump)
pearl_of_all = lumps.hits / oysters

# 3. A stone that does not fit
meteorites_left = meteorites - meteorites_kept
ordinary_left = ordinary - ordinary_kept
left = stones - kept
left_answer = meteorites_left / left
left_turned_round = meteorites_left / meteorites

# 4. A perfect description
certain = 1
perfect_answer = probability_after(prior, certain, fit_if_ordinary)

# 5. Find the error
members, coaches, coach_early, player_early = 500, 20, 0.8, 0.25
players = members - coaches
early_coaches, early_players = coaches * coach_early, players * player_early
wrong_answer = early_coaches / members
early_answer = early_coaches / (early_coaches + early_players)

# 6. Work backwards
first_share, first_misprint, wanted = 0.04, 0.6, 0.5
later_share = 1 - first_share
first_area = first_share * first_misprint
later_misprint = first_area * (1 - wanted) / (wanted * later_share)

print(f"1. {case_answer:.0%}")
print(f"2. {pearl_answer:.1%}")
print(f"3. {left_answer:.2%}")
print(f"4. {perfect_answer:.1%}")
print(f"5. {early_answer:.1%}")
print(f"6. {later_misprint:.1%}")
