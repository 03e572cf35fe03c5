"""Answers to the exercises on how far to believe a signal."""

from snippets.methods.evidence import natural_frequencies, probability_after

# 1. A declined card
payments = 500_000
card_prior, card_hit, card_false = 0.002, 0.8, 0.004
card = natural_frequencies(payments, card_prior, card_hit, card_false)
frauds = card.hits + card.misses
honest = payments - frauds
flagged = card.hits + card.false_alarms
card_answer = probability_after(card_prior, card_hit, card_false)
honest_passed = 1 - card_false
rate_as_prior = probability_after(card_false, card_hit, card_false)

# 2. The dog that did not bark
dog_prior, dog_hit, dog_false = 0.3, 0.9, 0.2
quiet_if_fox, quiet_if_none, no_fox = 1 - dog_hit, 1 - dog_false, 1 - dog_prior
dog_answer = probability_after(dog_prior, quiet_if_fox, quiet_if_none)
fox_if_bark = probability_after(dog_prior, dog_hit, dog_false)
no_fox_if_bark = 1 - fox_if_bark

# 3. Two upgrades
weld_prior, weld_hit, weld_false = 0.01, 0.8, 0.04
better_hit, better_false = 0.99, 0.02
no_crack = 1 - weld_prior
weld_now = probability_after(weld_prior, weld_hit, weld_false)
weld_a = probability_after(weld_prior, better_hit, weld_false)
weld_b = probability_after(weld_prior, weld_hit, better_false)

# 5. An alert worth waking for
outage_prior, pager_hit, wanted = 0.02, 0.9, 0.75
real_share = outage_prior * pager_hit
no_outage = 1 - outage_prior
pager_answer = real_share * (1 - wanted) / (wanted * no_outage)
false_share = 1 - wanted
share_of_checks = pager_answer * no_outage
share_of_real = real_share * false_share / no_outage

print(f"1. {card_answer:.1%}")
print(f"2. {dog_answer:.1%}")
print(f"3. {weld_a:.1%} against {weld_b:.1%}")
print(f"5. {pager_answer:.2%}")
