"""A multivariate t distribution whose parameters may differ in scale."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import rq
from scipy.stats import multivariate_t

type RandomState = int | np.random.Generator | np.random.RandomState | None


@dataclass(eq=False)
class MultivariateT:
    """The distribution of loc + scale @ z, where z is a standard t vector.

    It has the methods of SciPy's multivariate_t, which takes the shape
    matrix that years or timestamps give to be singular.
    """

    loc: np.ndarray
    scale: np.ndarray  # upper triangular
    df: int
    random_state: RandomState = None

    def __setattr__(self, name: str, value: object) -> None:
        """Turn a seed into a generator, so that later draws differ."""
        if name == "random_state" and isinstance(value, int | np.integer):
            value = np.random.RandomState(value)
        super().__setattr__(name, value)

    @property
    def dim(self) -> int:
        """The number of parameters."""
        return len(self.loc)

    @property
    def shape(self) -> np.ndarray:
        """The shape matrix, with the squared scales on its diagonal."""
        return self.scale @ self.scale.T

    @property
    def log_volume(self) -> float:
        """The log of the factor by which `scale` stretches volumes."""
        return np.log(abs(self.scale.diagonal())).sum()

    def rvs(
        self, size: int | tuple[int, ...] = 1, random_state: RandomState = None
    ) -> np.ndarray:
        """Draw `size` vectors."""
        if random_state is None:
            random_state = self.random_state
        z = multivariate_t.rvs(
            np.zeros(self.dim), 1, self.df, size, random_state
        )
        z = z.reshape(*np.atleast_1d(size), self.dim)
        return np.squeeze(self.loc + z @ self.scale.T)

    def logpdf(self, x: ArrayLike) -> np.ndarray:
        """The log density at a vector, or at each row of a matrix."""
        x = np.asarray(x)[..., None] if self.dim == 1 else np.asarray(x)
        z = (x - self.loc) @ np.linalg.inv(self.scale).T
        standard = multivariate_t.logpdf(z, np.zeros(self.dim), df=self.df)
        return standard - self.log_volume

    def pdf(self, x: ArrayLike) -> np.ndarray:
        """The density at a vector, or at each row of a matrix."""
        return np.exp(self.logpdf(x))

    def cdf(
        self,
        x: ArrayLike,
        *,
        maxpts: int | None = None,
        lower_limit: ArrayLike = -np.inf,
        random_state: RandomState = None,
    ) -> np.ndarray:
        """The probability that each parameter is from lower_limit to x."""
        if random_state is None:
            random_state = self.random_state
        units = np.sqrt(self.shape.diagonal())
        return multivariate_t.cdf(
            (np.asarray(x) - self.loc) / units,
            shape=self.shape / np.outer(units, units),
            df=self.df,
            allow_singular=True,
            maxpts=maxpts,
            lower_limit=(np.asarray(lower_limit) - self.loc) / units,
            random_state=random_state,
        )

    def entropy(self) -> float:
        """The differential entropy, in nats."""
        standard = multivariate_t.entropy(shape=np.eye(self.dim), df=self.df)
        return float(standard + self.log_volume)

    def marginal(self, dimensions: ArrayLike) -> MultivariateT:
        """The distribution of the parameters at these indices."""
        indices = np.atleast_1d(dimensions)
        is_valid = np.isin(indices, range(-self.dim, self.dim)).all()
        if not is_valid or len(set(indices % self.dim)) < len(indices):
            raise ValueError(
                f"dimensions must be distinct indices below {self.dim}, "
                f"not {indices}"
            )
        scale, _ = rq(self.scale[indices], mode="economic")
        return MultivariateT(self.loc[indices], scale, self.df)
