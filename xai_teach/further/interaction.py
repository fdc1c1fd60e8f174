"""Friedman's H: how much of two features' joint effect is not the sum of their separate effects."""

from functools import partial
from typing import Any

import numpy as np

from ..model.blackbox import BlackBox, choose_output
from ..model.hybrids import Hybrids, check_work
from ..model.inputs import find_columns
from ..model.table import Table
from ..results import Interaction, long_table

Columns = dict[str, np.ndarray]


def h_squared_terms(dependence: np.ndarray, noise: float) -> Columns:
    """H² = Σ_i (PD_jk − PD_j − PD_k)² / Σ_i PD_jk², with each PD centred"""
    pd_j, pd_k, pd_jk = (dependence - dependence.mean(axis=0)).T
    left_over = pd_jk - pd_j - pd_k
    left_over[abs(left_over) <= noise] = 0
    total = (pd_jk**2).sum()
    terms = left_over**2 / total if total else np.zeros_like(left_over)
    return {
        "PD_j": pd_j,
        "PD_k": pd_k,
        "PD_jk": pd_jk,
        "PD_jk − PD_j − PD_k": left_over,
        "term": terms,
    }


def rounding_error(predictions: np.ndarray, means: np.ndarray) -> float:
    """How far a mean of predictions can be off. H² must not divide such noise by noise."""
    size, share = abs(means).max(), 8 * np.sqrt(len(means)) * np.finfo(float).eps
    if predictions.dtype.kind == "f":  # the model rounds too, and far more in float32
        size = max(size, abs(predictions).mean())
        share += 2 * float(np.finfo(predictions.dtype).eps)
    return float(size * share)


def h_statistic(
    model: Any, X: Any, features: Any, *, target: Any = None, output: str | None = None
) -> Interaction:
    """H²: the share of the variance of a joint effect that comes from interaction.

    ``features`` names two features, or one to set against all the others. The partial dependence
    is computed at every row of X and over every row of X, so the work grows with the square of the
    rows. The other arguments are those of :func:`partial_dependence`.

    Returns
    -------
    Interaction
        ``.values`` is H², 0 for effects that simply add. ``.steps`` has one term per row.

    Examples
    --------
    >>> X = {"a": [-1, -1, 1, 1], "b": [-1, 1, -1, 1]}
    >>> h_statistic(lambda X: X["a"] + X["a"] * X["b"], X, ["a", "b"]).values
    0.5
    """
    box, explained = BlackBox(model, X), choose_output(model, target, output)
    names = find_columns(box.X.columns, features)
    if len(names) not in (1, 2):
        raise ValueError("Pass two features, or one to set against all the others.")
    check_work(3 * len(box.X) ** 2, "Pass a sample of the rows: a few hundred are usually enough.")
    j = box.X.columns.isin(names[:1])
    k = box.X.columns.isin(names[1:]) if len(names) == 2 else ~j

    hybrids = Hybrids(box.numbers(explained), Table(box.X, box.X))
    dependence = hybrids.average(np.array([j, k, j | k]))
    predictions = box.call(explained.method, box.X[:100].copy(), ndim=2)
    terms = h_squared_terms(dependence, rounding_error(predictions, dependence))

    working = partial(long_table, {"row": box.X.index}, terms)
    sides = (str(names[0]), str(names[1]) if len(names) == 2 else "all other features")
    return Interaction(float(terms["term"].sum()), explained.quantity, working, sides)
