"""Ask a model about hybrid rows: rows of the data with some columns taken from a donor.

A *swap* is a set of columns to replace, marked in a row of ``masks``, and the donor to take them
from. Every row undergoes every swap. Three habits make this fast: the variants of a row stay next
to each other, each distinct hybrid in a batch is asked about once, and batches are large.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import Any

import numpy as np
from numpy import ndarray
from tqdm import tqdm

from .blackbox import Predict
from .table import Table, number, one_of_each

BATCH_CELLS = 4_000_000  # rows × columns of hybrids built at a time
CALL_ROWS = 2**17  # the most that one call asks: a model may need far more memory than its input
NEIGHBOURS = 32  # a batch is at least this many rows by this many swaps, if there are so many
MOST_HYBRIDS = 2 * 10**9


def mix(rows: ndarray, table: ndarray, masks: ndarray, donors: ndarray) -> ndarray:
    """Hybrid (i, k) is row i, with the columns masks[k] taken from donors[i, k]."""
    hybrids = np.repeat(table[rows, None, :], len(masks), axis=1)
    k, j = np.nonzero(masks)
    hybrids[:, k, j] = table[donors[:, k], j]
    return hybrids.reshape(-1, table.shape[1])


class Hybrids:
    """The predictions of ``f`` for hybrids of a table's rows."""

    def __init__(self, f: Predict, table: Table, *, once_each: bool = True) -> None:
        self.f, self.table, self.once_each = f, table, once_each
        self._repeats_likely = once_each

    def predict(self, rows: ndarray, masks: ndarray, donors: ndarray) -> ndarray:
        """Rows × swaps. ``donors`` has one donor per swap, or one per row and swap."""
        self._repeats_likely = self.once_each
        kinds: Any = slice(None)
        if donors.ndim == 1:  # rows that agree in the columns they keep have the same hybrids
            kinds = self.table.kinds(rows, ~masks.all(axis=0))
            rows = rows[one_of_each(kinds)]
        answers = (
            self._ask(rows[some], masks, donors if donors.ndim == 1 else donors[some])
            for some in batches(len(rows), masks.size)
        )
        return np.concatenate(list(answers))[kinds]

    @cached_property
    def intact(self) -> ndarray:
        """The predictions for the rows as they are."""
        rows, nothing = self.table.rows, np.zeros((1, self.table.cells.shape[1]), dtype=bool)
        return self.predict(rows, nothing, rows[:, None])[:, 0]

    def shuffled(self, mask: ndarray, shuffles: Iterator[ndarray]) -> Iterator[ndarray]:
        """For each shuffle, the predictions with the marked columns put in that order."""
        rows, intact = self.table.rows, self.intact
        size = abs(intact) + np.median(abs(intact)) if intact.dtype.kind == "f" else None
        while some := list(islice(shuffles, max(NEIGHBOURS, BATCH_CELLS // len(rows)))):
            answers = self.predict(rows, np.tile(mask, (len(some), 1)), np.transpose(some))
            for one in np.ascontiguousarray(answers.swapaxes(0, 1)):
                yield one if size is None else np.where(is_noise(one - intact, size), intact, one)

    def average(self, masks: ndarray) -> ndarray:
        """Donors × masks: the mean prediction over the rows. No single prediction is kept."""
        table, rows = self.table, self.table.sorted_rows()
        row_kinds = table.kinds(rows, ~masks.all(axis=0))
        donor_kinds = table.kinds(table.donors, masks.any(axis=0))
        mask_kinds = number(masks.T)
        rows, copies = rows[one_of_each(row_kinds)], np.bincount(row_kinds)
        donors, masks = table.donors[one_of_each(donor_kinds)], masks[one_of_each(mask_kinds)]
        totals = np.zeros(len(donors) * len(masks))
        for swaps in batches(len(totals), min(NEIGHBOURS, len(rows)) * masks.shape[1]):
            donor, mask = np.divmod(np.arange(*swaps.indices(len(totals))), len(masks))
            marked, lenders = masks[mask], donors[donor]
            for some in batches(len(rows), marked.size):
                answers = self._ask(rows[some], marked, lenders)
                totals[swaps] += (copies[some, None] * answers).sum(axis=0)
        means = totals.reshape(len(donors), len(masks)) / copies.sum()
        return means[np.ix_(donor_kinds, mask_kinds)]

    def _ask(self, rows: ndarray, masks: ndarray, donors: ndarray) -> ndarray:
        """The predictions for one batch."""
        donors = np.atleast_2d(donors)
        hybrids = mix(rows, self.table.cells, masks, donors)
        if self._repeats_likely:
            kinds = self._kinds(rows, masks, donors)
            self._repeats_likely = kinds.max() + 1 < 0.95 * len(kinds)  # not in continuous data
        if self._repeats_likely:
            hybrids = hybrids.take(one_of_each(kinds), axis=0)
        calls = np.array_split(hybrids, -(-len(hybrids) // CALL_ROWS))
        answers = np.concatenate([self.f(self.table.to_frame(cells)) for cells in calls])
        answers = answers[kinds] if self._repeats_likely else answers
        return answers.reshape(len(rows), len(masks), *answers.shape[1:])

    def _kinds(self, rows: ndarray, masks: ndarray, donors: ndarray) -> ndarray:
        """Number the hybrids so that equal ones share a number."""
        codes, swapped = self.table.codes, masks.any(axis=0)
        kept = np.repeat(self.table.kinds(rows, ~swapped), len(masks))
        mixed = (
            np.where(masks[:, j], codes(j)[donors], codes(j)[rows, None])
            for j in np.flatnonzero(swapped).tolist()
        )
        return number(chain([kept], mixed))


def batches(n: int, cells_each: int) -> Iterable[slice]:
    """Cut n things into runs of about BATCH_CELLS cells."""
    step = max(1, BATCH_CELLS // cells_each)
    return progress([slice(start, start + step) for start in range(0, n, step)])


def check_work(
    n_hybrids: int, way_out: str, most: int = MOST_HYBRIDS, unit: str = "predictions"
) -> None:
    if n_hybrids > most:
        raise ValueError(f"This needs {n_hybrids:,} {unit}, and the limit is {most:,}. {way_out}")


def progress(items: Sequence[Any] | ndarray) -> Iterable[Any]:
    """The items, with a progress bar if they take more than two seconds."""
    return tqdm(items, delay=2, leave=False) if len(items) > 1 else items


def is_noise(differences: ndarray, between: Any) -> ndarray:
    """Whether differences are only the rounding error of numbers as large as ``between``.

    A matrix product may round the same row differently at different places in a batch. So a column
    that the model ignores could get an importance of 1e-17, and not 0.
    """
    return abs(differences) <= 8 * np.finfo(float).eps * abs(between)


def drop_noise(differences: ndarray, between: Any) -> ndarray:
    return np.where(is_noise(differences, between), 0.0, differences)
