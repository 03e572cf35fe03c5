"""A bicycle clicks. Which fault is the most probable?"""

import numpy as np

from snippets.methods.update import posterior

causes = ["cracked frame", "worn bearing", "loose pedal", "no fault"]
bikes = np.array([10, 40, 150, 800])  # how many have each
click_rates = np.array([0.8, 0.75, 0.3, 0.03])  # P(click | cause)

belief = posterior(bikes, click_rates)
best_fit = causes[np.argmax(click_rates)]
most_probable = causes[np.argmax(belief)]

total = np.sum(bikes)
base_rates = bikes / total
clicking = bikes * click_rates
all_clicking = np.sum(clicking)
marginal = all_clicking / total

# The same records as two hypotheses: the frame is cracked, or it is intact.
prior = base_rates[0]
hit_rate = click_rates[0]
intact_bikes = total - bikes[0]
intact_clicking = all_clicking - clicking[0]
false_alarm_rate = intact_clicking / intact_bikes

if __name__ == "__main__":
    if max(click_rates) > 1:
        raise ValueError("click_rates must be from 0 to 1 (80% is 0.8)")
    if len(causes) != len(bikes):
        raise ValueError("bikes needs one count for each of the causes")
    for cause, chance in zip(causes, belief, strict=True):
        print(f"P({cause} | click) = {chance:.1%}")
    print("best fit:     ", best_fit)
    print("most probable:", most_probable)
