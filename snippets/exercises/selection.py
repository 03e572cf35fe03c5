"""Answers to the exercises on how the data reached you."""

import numpy as np

from snippets.examples.journal_trials import chance_of
from snippets.methods.evidence import probability_after

# 1. Who writes reviews?
guests, unhappy, unhappy_write, happy_write = 1000, 0.1, 0.3, 0.02
complaints = guests * unhappy * unhappy_write
praise = guests * (1 - unhappy) * happy_write
review_answer = complaints / (complaints + praise)
complaints_of_all = complaints / guests

# 2. The bullseye video
dart_prior, expert, beginner, throws = 0.1, 0.3, 0.05, 40
expert_video = 1 - (1 - expert) ** throws
beginner_video = 1 - (1 - beginner) ** throws
one_throw = probability_after(dart_prior, expert, beginner)
dart_answer = probability_after(dart_prior, expert_video, beginner_video)

# 3. A host with a habit
habit = 0.75
host_answer = 1 / (habit + 1)
by_staying = habit / (habit + 1)
with_coin = 1 / (1 / 2 + 1)
by_doors_left = 1 / (1 + 1)

# 4. Find the error
students, in_large, large, small = 600, 0.4, 120, 20
large_classes = students * in_large / large
small_classes = students * (1 - in_large) / small
class_answer = large_classes / (large_classes + small_classes)
class_odds = large_classes / small_classes

# 5. Falling cats: Whitney and Mehlhaff (1987). `brought` is assumed.
lived, died, brought = 104, 11, 0.25
cats = lived + died
seen_alive = lived / cats
all_dead = died / brought
cat_answer = lived / (lived + all_dead)
even_brought = died / lived
scaled_down = lived / (lived + died * brought)

# 6. Two missing trials
drug_prior = 0.5
passes = np.array([0.8, 0.05])  # if the drug works, and if it does not
paper, silence = chance_of("yes", passes), chance_of("hidden", passes)
record = paper * silence**2
drug_answer = probability_after(drug_prior, record[0], record[1])
face_value = probability_after(drug_prior, passes[0], passes[1])
paper_alone = probability_after(drug_prior, paper[0], paper[1])
one_in_three = passes * (1 - passes) ** 2
as_failures = probability_after(drug_prior, one_in_three[0], one_in_three[1])

print(f"1. {review_answer:.1%}")
print(f"2. {dart_answer:.1%}")
print(f"3. {host_answer:.1%}")
print(f"4. {class_answer:.0%}")
print(f"5. {cat_answer:.1%}")
print(f"6. {drug_answer:.0%}")
