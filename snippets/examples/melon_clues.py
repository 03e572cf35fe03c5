"""Three clues about one melon. Is it ripe?"""

import numpy as np

from snippets.methods.evidence import combine_evidence

melons = 1000  # to imagine, when you count
prior = 0.2  # the share of ripe melons
clues = ["hollow sound", "yellow patch", "stiff stalk"]
if_ripe = np.array([0.6, 0.8, 0.25])  # P(clue | ripe)
if_unripe = np.array([0.2, 0.1, 0.5])  # P(clue | unripe)

ratios = if_ripe / if_unripe
final_odds = prior / (1 - prior) * np.prod(ratios)
by_odds = final_odds / (1 + final_odds)
by_method = combine_evidence(prior, ratios)

# The same sum step by step: at the start, then after each clue.
ripe = np.cumprod([melons * prior, *if_ripe])
unripe = np.cumprod([melons * (1 - prior), *if_unripe])
odds = ripe / unripe
chances = odds / (1 + odds)
weights = np.log(ratios)
log_odds = np.log(odds)

doublings = np.log2(ratios)
net_doublings = doublings[1] + doublings[2]  # the patch and the stalk
net_ratio = ratios[1] * ratios[2]

if __name__ == "__main__":
    if not len(clues) == len(if_ripe) == len(if_unripe):
        raise ValueError("if_ripe and if_unripe need one entry for each clue")
    if min(if_ripe) < 0 or max(if_ripe) > 1:
        raise ValueError("if_ripe must hold chances from 0 to 1")
    if min(if_unripe) < 0 or max(if_unripe) > 1:
        raise ValueError("if_unripe must hold chances from 0 to 1")
    for clue, ratio in zip(clues, ratios, strict=True):
        print(f"{clue}: ratio {ratio:.3g}")
    print(f"by odds:   {by_odds:.0%}")
    print(f"by method: {by_method:.0%}")
