"""Answers to the exercises on the whole posterior."""

from fractions import Fraction

import numpy as np
from scipy import stats

from snippets.methods.prediction import posterior_predictive
from snippets.methods.proportion import credible_interval

# 1. A claw machine
settings = np.array([0.25, 0.5, 0.75])
won, goes = 2, 3
failed = goes - won
claw_likelihood = settings**won * (1 - settings) ** failed
claw_posterior = claw_likelihood / claw_likelihood.sum()  # a flat prior
claw_answer = settings @ claw_posterior
claw_mode = settings[claw_posterior.argmax()]
claw_unscaled = settings @ claw_likelihood
claw_succession = (won + 1) / (goes + 2)

# 2. A perfect record
launches = 12
rocket_a = launches + 1
rocket_answer = posterior_predictive(launches, launches)[0]
rocket_mode = 1 - launches / launches
rocket_flies = 1 - rocket_answer
rocket_one_more = 1 / (launches + 1)

# 3. A larger survey
cyclists, asked, factor, level = 30, 100, 4, 0.95
more_cyclists, more_asked = factor * cyclists, factor * asked
small = credible_interval(cyclists, asked, level=level)
large = credible_interval(more_cyclists, more_asked, level=level)
small_width, large_width = small[1] - small[0], large[1] - large[0]
quartered = round(small_width, 2) / factor  # the width as the page gives it

# 4. Find the error
scored, throws = 3, 4
first = Fraction(scored + 1, throws + 2)
second = Fraction(scored + 2, throws + 3)
squared = float(first**2)
both = posterior_predictive(scored, throws, future_trials=2)[2]
share_squared = (scored / throws) ** 2

# 5. Price's lottery, in which theta is the chance of a blank
blanks, prizes = 10, 1
least, most = Fraction(9, 10), Fraction(11, 12)
lottery = stats.beta(1 + blanks, 1 + prizes)
below = lottery.cdf([float(least), float(most)])
lottery_answer = below[1] - below[0]
counts_alone = stats.beta(blanks, prizes)
no_prior = counts_alone.cdf(float(most)) - counts_alone.cdf(float(least))

# 6. No leaks so far
jars, sure = 29, 0.95
jar_b, unsure = jars + 1, 1 - sure
jar_answer = 1 - unsure ** (1 / jar_b)
jar_no_prior = 1 - unsure ** (1 / jars)
jar_other_tail = 1 - sure ** (1 / jar_b)
jar_two_tails = 1 - (unsure / 2) ** (1 / jar_b)

print(f"1. {claw_answer:.3f}")
print(f"2. {rocket_answer:.1%}")
print(f"3. {small_width:.2f}, then {large_width:.2f}")
print(f"4. {both:.3f}, not {squared:.3f}")
print(f"5. {lottery_answer:.1%}")
print(f"6. {jar_answer:.1%}")
