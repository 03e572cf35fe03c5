"""Which of three ovens baked the burnt loaf?"""

import numpy as np

ovens = ["A", "B", "C"]
prior = np.array([0.6, 0.3, 0.1])  # each oven's share of the loaves
likelihood = np.array([0.02, 0.07, 0.17])  # P(burnt | oven)

joint = prior * likelihood
marginal_likelihood = sum(joint)
posteriors = joint / marginal_likelihood

loaves = 1000
baked = loaves * prior
burnt = loaves * joint
all_burnt = sum(burnt)

factor = likelihood / marginal_likelihood
fine = 1 - likelihood
likelihood_sum, fine_sum = sum(likelihood), sum(fine)

if __name__ == "__main__":
    if not len(ovens) == len(prior) == len(likelihood):
        raise ValueError("prior and likelihood need one entry for each oven")
    if min(prior) < 0 or not np.isclose(sum(prior), 1):
        raise ValueError("prior must hold shares from 0 to 1 that sum to 1")
    if min(likelihood) < 0 or max(likelihood) > 1:
        raise ValueError("likelihood must hold chances from 0 to 1")
    print(f"P(burnt) = {marginal_likelihood:.3g}")
    for oven, chance in zip(ovens, posteriors, strict=True):
        print(f"P({oven} | burnt) = {chance:.2f}")
