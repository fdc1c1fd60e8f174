"""Make sure that X and y are the rows from which a forest's trees were drawn."""

from typing import Any

import numpy as np
import pandas as pd

from .trees import Forest

NOT_THE_ROWS = (
    "These are not the rows that the forest was fitted on: {}. Pass the training X and y, in their "
    "original order. To score other rows, use permutation_importance."
)


def check_draws(forest: Forest, samples: list[np.ndarray], X: np.ndarray, y: np.ndarray) -> None:
    """Each tree's drawn rows must fill its leaves as in training, and give the leaves' values.

    ``y`` has one column of outcomes, or a 0/1 column for each class.
    """
    if len(samples) < len(forest.trees):
        raise ValueError("After a warm start, bagging forgets its earlier draws. Refit it whole.")
    n, last = len(X), max(sample.max() for sample in samples)
    tail_never_drawn = min(1, (last + 1) / n) ** sum(map(len, samples)) < 1e-9
    draws_all = forest.estimator.max_samples is None
    if last >= n or (len(samples[0]) != n and (draws_all or tail_never_drawn)):
        raise ValueError(NOT_THE_ROWS.format(f"it did not draw from {n} rows"))
    verdicts = []
    for tree, seen, sample in zip(forest.trees, forest.seen, samples, strict=True):
        draws = np.bincount(sample, minlength=n)
        inside, nodes = np.flatnonzero(draws), tree.tree_
        leaves = tree.apply(X[inside][:, seen], check_input=False)
        too_few = np.bincount(leaves, minlength=nodes.node_count) < nodes.n_node_samples
        if too_few[nodes.children_left < 0].any():
            raise ValueError(NOT_THE_ROWS.format("X differs or is in another order"))
        verdicts.append(gives_means(tree, leaves, draws[inside], y[inside]))
        if not verdicts[-1] and not within_range(tree, leaves, y[inside]):
            raise ValueError(NOT_THE_ROWS.format("y differs or is in another order"))
    if None not in verdicts and not all(verdicts):  # one small tree can seem unweighted by chance
        raise ValueError(NOT_THE_ROWS.format("y differs or is in another order"))


def gives_means(tree: Any, leaves: np.ndarray, draws: np.ndarray, y: np.ndarray) -> bool | None:
    """Whether the means of y are the leaves' values, or None if the rows' weights are unknown."""
    nodes, at = tree.tree_, tree.tree_.children_left < 0
    size, *totals = (np.bincount(leaves, draws * c, nodes.node_count)[at] for c in [1, *y.T])
    means = np.transpose(totals) / size[:, None]
    values, weight = nodes.value[at, 0], nodes.weighted_n_node_samples[at]
    clipped, unweighted = tree.monotonic_cst is not None, np.array_equal(size, weight)
    if tree.criterion == "absolute_error" or (clipped and not unweighted):
        return None
    if clipped:  # only the root's value is sure to be a mean
        means, values = draws @ y / draws.sum(), nodes.value[0, 0]
    elif not unweighted:
        # If weights go by class, one factor per class gives back the leaves' sizes.
        factors, _, rank, _ = np.linalg.lstsq(values * weight[:, None], size, rcond=None)
        values = values * factors * (weight / size)[:, None]
        if not 1 < rank == len(factors) < len(size) or abs(values.sum(axis=1) - 1).max() > 1e-9:
            return None
    return bool(abs(means - values).max() <= 1e-10 * abs(y).max())


def within_range(tree: Any, leaves: np.ndarray, y: np.ndarray) -> bool:
    """Whatever the weights were, a leaf's value lies among its rows' outcomes, unless clipped."""
    by_leaf = pd.DataFrame(y).groupby(leaves)
    low, high = by_leaf.min(), by_leaf.max()
    values = tree.tree_.value[low.index, 0]
    outside = np.maximum(low.to_numpy() - values, values - high.to_numpy()).max()
    return tree.monotonic_cst is not None or outside <= 1e-10 * abs(y).max()
