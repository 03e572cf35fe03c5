"""Nearly every published trial is positive. How many of all trials were?"""

import numpy as np

from snippets.methods.update import posterior_from_logs

# Turner and others (2008), New England Journal of Medicine 358:252.
seen_yes, seen_no = 48, 3  # papers that read as positive, and that do not
# The fates of the trials that really were positive, and of the others.
positive = {"yes": 37, "no": 0, "hidden": 1}
other = {"yes": 11, "no": 3, "hidden": 22}


def chance_of(fate: str, share: np.ndarray) -> np.ndarray:
    """The chance of this fate, if this share of all trials is positive."""
    if_positive = positive[fate] / sum(positive.values())
    if_other = other[fate] / sum(other.values())
    return share * if_positive + (1 - share) * if_other


# The hypotheses: 1%, 2%, ..., 99%, in finer steps if there is more data.
papers = seen_yes + seen_no
decimals = int(np.log10(np.clip(papers, 10, 1e5))) - 1
slices = 100 * 10**decimals
shares = np.arange(1, slices) / slices
yes, no = chance_of("yes", shares), chance_of("no", shares)
if not (yes.any() and no.any()):
    raise ValueError('positive or other needs a "yes" and a "no" above 0')
in_print = yes / (yes + no)  # a hidden trial cannot reach you
logs = seen_yes * np.log(in_print) + seen_no * np.log(1 - in_print)
belief = posterior_from_logs(np.zeros(len(shares)), logs)  # equal priors
best = shares[belief.argmax()]
level = 0.9  # how much of the belief the range holds
# Where the running total of the belief passes each end of the range.
ends = [(1 - level) / 2, (1 + level) / 2]
low, high = [shares[np.argmax(belief.cumsum() >= end)] for end in ends]

positives, others = sum(positive.values()), sum(other.values())
trials = positives + others
seen_share, true_share = seen_yes / papers, positives / trials

if __name__ == "__main__":
    if min(seen_yes, seen_no) < 0:
        raise ValueError("seen_yes and seen_no cannot be below 0")
    if min(*positive.values(), *other.values()) < 0:
        raise ValueError("positive and other cannot hold a count below 0")
    if min(shares) < 0 or max(shares) > 1:
        raise ValueError("shares must be from 0 to 1")
    if not 0 < level < 1:
        raise ValueError("level must be between 0 and 1 (90% is 0.9)")
    print(f"positive in print: {seen_share:.0%}")
    print(f"most probable share of all trials: {best:.{decimals}%}")
    middle = f"{low:.{decimals}%} to {high:.{decimals}%}"
    print(f"middle {100 * level:g}% of the belief: {middle}")
