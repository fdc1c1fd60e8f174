"""Fit copies of a model that have to do without one feature."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_list_like
from sklearn.base import clone
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import ColumnTransformer, TransformedTargetRegressor
from sklearn.model_selection import GridSearchCV, RandomizedSearchCV
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import FunctionTransformer

from ...model.blackbox import BlackBox
from ...model.grid import levels
from ...model.inputs import as_outcome
from ...model.metrics import Metric, choose_metric
from ...model.origins import is_elementwise, select

# The estimators of these libraries treat all columns alike, but for the settings named below.
LIBRARIES = ("sklearn.", "lightgbm.", "xgboost.", "imblearn.")
PER_COLUMN = re.compile("^(cat|monoton|mc$|interaction|feature_(?!range|frac)|cegb_)|_by_feature")
PER_ROW = ("sample_weight", "groups")  # any other argument of fit may be about columns


class Refits:
    """A model's recipe, with the rows to fit it on and to score it on."""

    def __init__(
        self,
        model: Any,
        train: tuple[Any, Any],
        test: tuple[Any, Any],
        metric: tuple[Any, bool | None],
        fit_params: Mapping[str, Any] | None,
        hold_constant: bool,
    ) -> None:
        if not (hasattr(model, "fit") and hasattr(model, "get_params")):
            raise TypeError(
                "Drop-column importance refits the model, so it needs a scikit-learn estimator. "
                "For any other model, use permutation_importance."
            )
        self.box = box = BlackBox(model, train[0], "X_train", fitted=False)
        self.train, self.test = box.X[box.order], box.read(test[0], "X_test")[box.order]
        self.y_train = as_outcome(train[1], len(self.train), "y_train")
        self.y_test = as_outcome(test[1], len(self.test), "y_test")
        self.model, self._metric, self.fit_params = seeded_copy(model), metric, fit_params or {}
        by_row = all(name.endswith(PER_ROW) for name in self.fit_params)
        self.hold_constant = hold_constant or not by_row or points_at_columns(self.model)

    def deletes(self, feature: Any) -> bool:
        """Whether the column is really taken away. If not, it is held constant.

        A column that is constant anyway stays, since deleting it would only change a forest's luck.
        """
        others = self.train.columns.drop([feature])
        first = first_step(self.model)
        if isinstance(first, ColumnTransformer) and first.remainder == "drop":
            used = [self._chosen(c) for _, step, c in first.transformers if step != "drop"]
            others = others.intersection(self.train.columns[np.concatenate(used)])
        varies = self.train[feature].nunique(dropna=False) > 1
        return not self.hold_constant and len(others) > 0 and varies

    def score(self, without: list[Any]) -> float:
        """The test score of a copy of the model that was fitted without these features."""
        model, tables = clone(self.model), [self.train.copy(), self.test.copy()]
        for feature in without:
            if not self.deletes(feature):
                tables = [held(rows, feature, self.train[feature]) for rows in tables]
            elif isinstance(first := first_step(model), ColumnTransformer):
                self._leave_out(first, self.train.columns.get_loc(feature))
            else:
                tables = [rows.drop(columns=[feature]) for rows in tables]
        train, test = (
            rows.to_numpy(copy=True) if self.box.takes_arrays else rows for rows in tables
        )
        try:
            model.fit(train, self.y_train, **self.fit_params)
        except Exception as error:
            raise ValueError(self._failure(without, error)) from error
        asked = BlackBox(model, test)
        self.metric: Metric = choose_metric(asked, self.y_test, *self._metric)
        return self.metric.score(self.metric.f(asked.X))

    def _chosen(self, columns: Any) -> np.ndarray:
        columns = columns(self.train) if callable(columns) else columns
        return select(np.arange(self.train.shape[1]), self.train.columns, columns)

    def _leave_out(self, first: ColumnTransformer, j: int) -> None:
        """Column j stays in the table, so that no position shifts, but no step is given it."""
        parts = []
        for name, step, columns in first.transformers:
            chosen = self._chosen(columns)
            parts.append((name, step, chosen[chosen != j].tolist() if j in chosen else columns))
        first.set_params(transformers=[*parts, ("left out", "drop", [j])])

    def _failure(self, without: list[Any], error: Exception) -> str:
        if not without:
            return f"Fitting a copy of the model failed: {error}\nDoes it need fit_params=?"
        if self.deletes(without[0]):
            way, way_out = "deleted", "If the model needs every column, pass hold_constant=True."
        else:
            way, way_out = "held constant", "Use conditional_permutation_importance."
        return f"Refitting with {without[0]!r} {way} failed: {error}\n{way_out}"


def held(rows: pd.DataFrame, feature: Any, training_values: pd.Series) -> pd.DataFrame:
    """The rows with the median training value all the way down the feature's column."""
    codes, values = levels(training_values)
    known = np.sort(codes[training_values.notna()])
    middle = known[len(known) // 2] if len(known) else 0
    rows[feature] = values.iloc[np.full(len(rows), middle)].set_axis(rows.index)
    return rows


def settings(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    """A model, and every step and setting inside it, also those that a search will try."""
    yield name, value
    if isinstance(value, dict):
        inner = list(value.items())
    elif isinstance(value, list | tuple):
        inner = [(name, item) for item in value]
    else:
        is_model = hasattr(value, "get_params") and not isinstance(value, type)
        inner = list(value.get_params(deep=False).items()) if is_model else []
    for key, item in inner:
        yield from settings(str(key), item)


def seeded_copy(model: Any) -> Any:
    """An unfitted copy, seeded wherever it was not, so that refits differ only by their data."""
    copy = deepcopy(clone(model))  # a frozen estimator is its own clone
    for _, part in settings("", copy):
        if getattr(part, "random_state", 0) is None:
            part.random_state = 0  # a cv splitter has no set_params
    return copy


def first_step(model: Any) -> Any:
    """The part of an unfitted model that is given the table."""
    match model:
        case Pipeline():
            return first_step(next(s for _, s in model.steps if s not in (None, "passthrough")))
        case GridSearchCV() | RandomizedSearchCV() | CalibratedClassifierCV():
            return first_step(model.estimator)
        case TransformedTargetRegressor():
            return first_step(model.regressor)
    return model


def points_at_columns(model: Any) -> bool:
    """Whether anything but an opening ColumnTransformer may ask for a column by name or place."""
    first = first_step(model)
    for name, value in settings("", model):
        if isinstance(value, ColumnTransformer):
            points = value is not first
        elif isinstance(value, FunctionTransformer):
            points = not is_elementwise(value)
        elif hasattr(value, "fit"):
            points = not type(value).__module__.startswith(LIBRARIES)
        else:
            lists = any(map(str.isdigit, value)) if isinstance(value, str) else is_list_like(value)
            points = lists and bool(PER_COLUMN.search(name.split("__")[-1]))
        if points:
            return True
    return False
