"""Answers to the exercises on odds and the weight of evidence."""

from math import ceil, floor, log, prod

from snippets.methods.evidence import combine_evidence

# 1. A late train
late, on_time, frost_ratio = 1, 9, 6
late_after = late * frost_ratio
train_answer = combine_evidence(late / (late + on_time), [frost_ratio])
train_odds = late_after / on_time
train_multiplied = late / (late + on_time) * frost_ratio
odds_as_prior = combine_evidence(late / on_time, [frost_ratio])

# 2. An old violin: wood, varnish and label
violin_prior = 0.04
if_old, if_copy = [0.9, 0.6, 0.95], [0.1, 0.15, 0.95]
violin_ratios = [a / b for a, b in zip(if_old, if_copy, strict=True)]
violin_odds = violin_prior / (1 - violin_prior) * prod(violin_ratios)
violin_answer = combine_evidence(violin_prior, violin_ratios)
without_prior = combine_evidence(0.5, violin_ratios)
ratios_added = combine_evidence(violin_prior, [sum(violin_ratios)])

# 3. One clue, three detectives
clue_ratio, starts = 9, [0.01, 0.25, 0.9]
ends = [combine_evidence(start, [clue_ratio]) for start in starts]
clue_weight = log(clue_ratio)
middle_odds = starts[1] / (1 - starts[1]) * clue_ratio
middle_multiplied = starts[1] * clue_ratio
middle_unconverted = middle_multiplied / (1 + middle_multiplied)

# 4. Find the error
well_prior, survey_ratio = 0.4, 5
well_slip = well_prior * survey_ratio
well_odds = well_prior / (1 - well_prior) * survey_ratio
well_answer = combine_evidence(well_prior, [survey_ratio])
well_unconverted = well_slip / (1 + well_slip)

# 5. Three websites
rumour_prior, source_ratio, sites = 0.1, 4, 3
triple_counted = combine_evidence(rumour_prior, [source_ratio] * sites)
rumour_odds = rumour_prior / (1 - rumour_prior) * source_ratio
rumour_answer = combine_evidence(rumour_prior, [source_ratio])
rumour_multiplied = rumour_prior * source_ratio

# 6. How many passes?
wreck_prior, wanted, echo_ratio = 0.001, 0.99, 4
log_start = log(wreck_prior / (1 - wreck_prior))
log_goal = log(wanted / (1 - wanted))
distance, echo_weight = log_goal - log_start, log(echo_ratio)
steps = distance / echo_weight
passes = ceil(steps)
rounded_down = floor(steps)
from_even = ceil(log_goal / echo_weight)
by_probability = ceil(log(wanted / wreck_prior) / echo_weight)

print(f"1. {train_answer:.0%}")
print(f"2. {violin_answer:.0%}")
print(f"3. {ends[1]:.0%}")
print(f"4. {well_answer:.1%}")
print(f"5. {rumour_answer:.1%}")
print(f"6. {passes}")
