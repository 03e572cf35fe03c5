"""Answers to the exercises on logistic regression that need no fitting."""

from math import exp, log, sqrt

intercept, slope = 15.043, -0.2322  # the shuttle's line

# 1. A cool morning
morning = 60
z = intercept + slope * morning
morning_answer = 1 / (1 + exp(-z))
morning_odds, morning_wrong_sign = exp(z), 1 / (1 + exp(z))

# 2. Find the error
drop = 10
points = -100 * slope
factor = exp(-slope * drop)
log_factor, factor_if_warmer = -slope * drop, exp(slope * drop)
factors_added = drop * exp(-slope)

# 3. Two forecasters
wet, dry, careful, bold = 3, 1, 0.8, 0.99
careful_loss = -wet * log(careful) - dry * log(1 - careful)
bold_loss = -wet * log(bold) - dry * log(1 - bold)
bold_log_likelihood = -bold_loss
bold_average, bold_base_ten = bold_loss / (wet + dry), bold_loss / log(10)

# 4. Tone it down
shift, scale, claim = -0.5, 0.25, 0.999
score = log(claim / (1 - claim))
new_score = shift + scale * score
mended = 1 / (1 + exp(-new_score))
mended_from_chance = 1 / (1 + exp(-(shift + scale * claim)))

# 5. The prior in a penalty
strength = 8
prior_sd = sqrt(1 / (2 * strength))
prior_variance, sd_without_two = prior_sd**2, sqrt(1 / strength)
limit = exp(2 * prior_sd)

print(f"1. {morning_answer:.0%}")
print(f"2. {factor:.1f}")
print(f"3. {bold_loss:.2f}")
print(f"4. {mended:.0%}")
print(f"5. {prior_sd:.2f}")
