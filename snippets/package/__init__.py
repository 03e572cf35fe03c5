"""The statistical methods of the course Bayes by Example."""

from snippets.methods._multivariate_t import MultivariateT
from snippets.methods.ab_test import (
    ArmComparison,
    chance_b_beats_a,
    compare_arms,
    compute_sample_size,
    expected_loss,
)
from snippets.methods.categorical_naive_bayes import CategoricalNaiveBayes
from snippets.methods.conjugate import (
    Rating,
    mean_posterior,
    mean_posterior_known_sd,
    rate_posterior,
    rating_posterior,
)
from snippets.methods.decision import (
    best_action,
    decision_threshold,
    expected_costs,
    reweight,
)
from snippets.methods.evidence import (
    Counts,
    combine_evidence,
    natural_frequencies,
    probability_after,
)
from snippets.methods.gaussian_naive_bayes import GaussianNaiveBayes
from snippets.methods.grid import grid_posterior
from snippets.methods.intervals import coverage, wald_interval, wilson_interval
from snippets.methods.line_fit import fit_line, line_posterior
from snippets.methods.logistic import fit_logistic
from snippets.methods.mixed_naive_bayes import MixedNaiveBayes
from snippets.methods.multinomial_naive_bayes import MultinomialNaiveBayes
from snippets.methods.network import (
    joint_probability,
    query,
    query_by_enumeration,
)
from snippets.methods.pooling import Pooled, partial_pooling
from snippets.methods.prediction import posterior_predictive
from snippets.methods.proportion import (
    credible_interval,
    log_bayes_factor,
    map_beta,
    map_normal,
    mle,
)
from snippets.methods.sampling import effective_size, metropolis, r_hat
from snippets.methods.update import (
    UpdateTable,
    posterior,
    posterior_from_logs,
    update_sequence,
    update_table,
)

__all__ = [
    "ArmComparison",
    "CategoricalNaiveBayes",
    "Counts",
    "GaussianNaiveBayes",
    "MixedNaiveBayes",
    "MultinomialNaiveBayes",
    "MultivariateT",
    "Pooled",
    "Rating",
    "UpdateTable",
    "best_action",
    "chance_b_beats_a",
    "combine_evidence",
    "compare_arms",
    "compute_sample_size",
    "coverage",
    "credible_interval",
    "decision_threshold",
    "effective_size",
    "expected_costs",
    "expected_loss",
    "fit_line",
    "fit_logistic",
    "grid_posterior",
    "joint_probability",
    "line_posterior",
    "log_bayes_factor",
    "map_beta",
    "map_normal",
    "mean_posterior",
    "mean_posterior_known_sd",
    "metropolis",
    "mle",
    "natural_frequencies",
    "partial_pooling",
    "posterior",
    "posterior_from_logs",
    "posterior_predictive",
    "probability_after",
    "query",
    "query_by_enumeration",
    "r_hat",
    "rate_posterior",
    "rating_posterior",
    "reweight",
    "update_sequence",
    "update_table",
    "wald_interval",
    "wilson_interval",
]
