"""Answers to the exercises on the axioms of probability."""

from fractions import Fraction

# 1. Tea and coffee
tea, coffee, both_drinks = 0.6, 0.5, 0.25
either_drink = tea + coffee - both_drinks
neither_drink = 1 - either_drink
neither_multiplied = (1 - tea) * (1 - coffee)
not_both = 1 - both_drinks

# 2. Two exams
written, oral = 0.9, 0.7
fewest, most = written + oral - 1, min(written, oral)
both_multiplied = written * oral
failures_added = (1 - written) + (1 - oral)

# 3. Exclusive or independent
first, second = 0.3, 0.4
if_exclusive = first + second
overlap = first * second
if_independent = first + second - overlap

# 5. The smallest sigma-algebra
faces, low, high = [1, 2, 3, 4, 5, 6], [1, 2], [2, 3]
pieces = len({(face in low, face in high) for face in faces})
events = 2**pieces
all_sets, inner_only = 2 ** len(faces), 2 ** (pieces - 1)

# 6. First to a six
six = Fraction(1, len(faces))
other = 1 - six
both_miss = other**2
starter_wins = six / (1 - both_miss)
starter_chance = float(starter_wins)
even_chance = 1 / 2

print(f"1. {neither_drink:.0%}")
print(f"2. from {fewest:.0%} to {most:.0%}")
print(f"3. {if_exclusive:.2f} against {if_independent:.2f}")
print(f"5. {events}")
print(f"6. {starter_wins}")
