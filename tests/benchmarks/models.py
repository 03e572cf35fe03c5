"""Time the models beside their peers: python -m tests.benchmarks.models

Times and memory are measured as in tests.benchmarks.methods. Before it is
timed, each pair is checked to give the same answer.
"""

from functools import partial

import emcee
import numpy as np
from arviz_stats.base import array_stats
from numpy.testing import assert_allclose
from scipy import integrate, signal, special, stats
from sklearn.linear_model import LogisticRegression
from statsmodels.discrete.discrete_model import Logit
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.rates import confint_poisson
from threadpoolctl import threadpool_limits

from snippets.methods.ab_test import compare_arms
from snippets.methods.conjugate import (
    mean_posterior,
    mean_posterior_known_sd,
    rate_posterior,
    rating_posterior,
)
from snippets.methods.line_fit import line_posterior
from snippets.methods.logistic import fit_logistic
from snippets.methods.network import query
from snippets.methods.pooling import partial_pooling
from snippets.methods.sampling import effective_size, metropolis, r_hat
from tests.benchmarks.methods import best_times, peak_memory, print_comparison, print_header
from tests.support.networks import HAS_PGMPY, PGMPY_SKIP_REASON, pgmpy_query, random_network

FEATURES = 5
CHAINS = 4


def rates(rng, n):
    events, exposure = rng.poisson(2, n), np.ones(n)
    return (
        lambda: rate_posterior(events, exposure).interval(0.95),
        lambda: confint_poisson(events.sum(), exposure.sum(), method="jeff"),
    )


def means(rng, n):
    values = rng.normal(size=n)
    return (
        lambda: mean_posterior(values).interval(0.95),
        lambda: OLS(values, np.ones(n)).fit().conf_int()[0],
    )


def means_with_known_sd(rng, n):
    values = rng.normal(size=n)

    def peer():
        """A standard Normal prior counts as one more value, of 0."""
        model = OLS(np.append(values, 0), np.ones(n + 1))
        return model.fit(cov_type="fixed scale", use_t=False).conf_int()[0]

    return lambda: mean_posterior_known_sd(values, 1, 0, 1).interval(0.95), peer


def ratings(rng, n):
    counts, scores = rng.poisson(9, (n, 5)), np.arange(1, 6)

    def peer():
        mean = [stats.dirichlet.mean(row + 1) @ scores for row in counts]
        variance = [scores @ stats.dirichlet.cov(row + 1) @ scores for row in counts]
        return mean, np.sqrt(variance)

    return partial(rating_posterior, counts), peer


def arms(rng, n):
    successes, trials = rng.binomial(200, 0.3, n), np.full(n, 200)
    belief = stats.beta(successes + 1, trials - successes + 1)

    def parts(rate):
        below = belief.cdf(rate).clip(min=1e-300)
        others = below.prod() / below
        return np.array([belief.pdf(rate) * others, below * (1 - others)])

    return partial(compare_arms, successes, trials), lambda: integrate.quad_vec(parts, 0, 1)[0]


def lines(rng, n):
    x = rng.normal(size=(n, FEATURES))
    y = x.sum(axis=1) + rng.normal(size=n)
    return (
        lambda: line_posterior(x, y).shape,
        lambda: OLS(y, np.column_stack([np.ones(n), x])).fit().cov_params(),
    )


def two_classes(rng, n):
    x = rng.normal(size=(n, FEATURES))
    return x, rng.random(n) < special.expit(x.mean(axis=1))


def logistic_mle(rng, n):
    x, y = two_classes(rng, n)
    return (
        lambda: np.append(*fit_logistic(x, y)),
        lambda: Logit(y, np.column_stack([np.ones(n), x])).fit(disp=0).params,
    )


def logistic_map(rng, n):
    x, y = two_classes(rng, n)
    return lambda: fit_logistic(x, y, 1)[1], lambda: LogisticRegression(alpha=1).fit(x, y).coef_[0]


def walks(rng, n):
    starts = rng.normal(size=(CHAINS, 2))

    def bell(point):
        return -point @ point / 2

    def peer():
        sampler = emcee.EnsembleSampler(CHAINS, 2, bell, moves=emcee.moves.GaussianMove(4.0))
        sampler.run_mcmc(emcee.State(starts, random_state=np.random.RandomState(0).get_state()), n)
        return sampler.get_chain().std()

    return lambda: metropolis(bell, starts, n, 2, seed=0).std(), peer


def diagnostics(ours, peer, rng, n):
    draws = signal.lfilter([1], [1, -0.5], rng.normal(size=(CHAINS, n, FEATURES)), axis=1)
    return partial(ours, draws), partial(peer, draws, 0, 1)


def groups(rng, n):
    sigma = rng.uniform(0.5, 2, n)
    y = rng.normal(0, np.hypot(1, sigma))

    def given(tau):
        precision = 1 / (sigma**2 + tau**2)
        mu = np.average(y, weights=precision)
        fit = np.sum(np.log(precision) - precision * (y - mu) ** 2) - np.log(precision.sum())
        share = sigma**2 * precision
        mean = y + share * (mu - y)
        return fit / 2, [np.ones(n), mean, share * tau**2 + share**2 / precision.sum() + mean**2]

    def peer():
        peak = given(1)[0]

        def moments(tau):
            log_weight, values = given(tau)
            return np.exp(log_weight - peak) * np.array(values)

        total, first, second = integrate.quad_vec(moments, 0, np.inf)[0]
        return first / total, np.sqrt(second / total - (first / total) ** 2)

    return partial(partial_pooling, y, sigma), peer


def networks(rng, n):
    question = random_network(rng, n), "n0", {f"n{n - 1}": True}
    return partial(query, *question), partial(pgmpy_query, *question)


r_hats = partial(diagnostics, r_hat, array_stats.rhat)
sizes = partial(diagnostics, effective_size, array_stats.ess)
# Each title, what makes the two calls, the sizes, and how closely the answers must agree.
CASES = [
    ("`rate_posterior`, {:,} counts (statsmodels)", rates, [12, 1_000_000], 1e-6),
    ("`mean_posterior`, {:,} values (statsmodels)", means, [10, 1_000_000], 1e-6),
    (
        "`mean_posterior_known_sd`, {:,} values (statsmodels)",
        means_with_known_sd,
        [10, 1_000_000],
        1e-6,
    ),
    ("`rating_posterior`, {:,} products (SciPy's Dirichlet)", ratings, [10, 3000], 1e-6),
    ("`compare_arms`, {:,} arms (SciPy's quadrature)", arms, [3, 100], 1e-6),
    ("`line_posterior`, {:,} rows (statsmodels)", lines, [30, 200_000], 1e-6),
    ("`fit_logistic`, {:,} rows (statsmodels)", logistic_mle, [100, 200_000], 1e-6),
    ("`fit_logistic` with a prior, {:,} rows (scikit-learn)", logistic_map, [100, 200_000], 0.01),
    ("`metropolis`, {:,} draws (emcee)", walks, [300, 3000], 0.2),
    ("`r_hat`, {:,} draws (ArviZ)", r_hats, [500, 20_000], 1e-6),
    ("`effective_size`, {:,} draws (ArviZ)", sizes, [500, 20_000], 1e-6),
    ("`partial_pooling`, {:,} groups (SciPy's quadrature)", groups, [8, 5000, 100_000], 1e-6),
    ("`query`, {:,} nodes (pgmpy)", networks, [5, 14, 200], 1e-6),
]


def main():
    threadpool_limits(1)  # or idle BLAS threads would count as CPU time
    print(f"Models against their peers: {FEATURES} features, {CHAINS} chains.")
    print("Goal: a speed of 2x wherever that costs no clarity.\n")
    print_header("Case", "Ours (ms)", "Peer (ms)", "Speed", "Ours (MB)", "Peer (MB)", "Memory")
    for title, make_calls, case_sizes, tolerance in CASES:
        if make_calls is networks and not HAS_PGMPY:
            print(f"Skipped `query`: {PGMPY_SKIP_REASON}.")
            continue
        for size in case_sizes:
            ours, peer = make_calls(np.random.default_rng(0), size)
            assert_allclose(ours(), peer(), rtol=tolerance, atol=tolerance, err_msg=title)
            times = best_times(ours, peer, seconds=0.3)
            print_comparison(title.format(size), times, [peak_memory(ours), peak_memory(peer)])


if __name__ == "__main__":
    main()
