"""Fill in an update table."""


def update(priors: list, likelihoods: list) -> list:
    """The posterior of each hypothesis, in the order given."""
    joints = []
    for prior, likelihood in zip(priors, likelihoods, strict=True):
        joints.append(prior * likelihood)  # multiply
    marginal_likelihood = sum(joints)  # add
    return [joint / marginal_likelihood for joint in joints]  # divide


cases = [
    update([0.6, 0.3, 0.1], [0.02, 0.07, 0.17]),
    update([0.2, 0.8], [0.9, 0.3]),
    update([0.7, 0.2, 0.1], [0.4, 0.4, 0.4]),
    update([0.1, 0.2, 0.3, 0.4], [1, 0, 0.5, 0.25]),
]
for case in cases:
    print(", ".join(f"{value:.3f}" for value in case))
