"""One test has two hit rates, in two groups of patients."""

from snippets.methods.evidence import probability_after

# Lachs and others (1992), Annals of Internal Medicine 117:135.
patients = (107, 259)  # infection was thought likely, and was not
hit_rates = (0.92, 0.56)
prior, specificity = 0.2, 0.8  # invented, for a patient of the second group

misses = [1 - hit_rate for hit_rate in hit_rates]
borrowed, own = (probability_after(prior, m, specificity) for m in misses)
# A slip: the false-alarm rate where the specificity belongs.
half_turned = probability_after(prior, misses[1], 1 - specificity)

print(f"P(ill | negative), by the other group's rate: {borrowed:.1%}")
print(f"P(ill | negative), by her own group's rate:   {own:.1%}")
