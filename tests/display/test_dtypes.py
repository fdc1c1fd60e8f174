"""A result shows itself, whatever the dtype of the feature that it is about."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

import xai_teach as xai

NUMBERS = pd.Series([1, 2, None, 4, 5])
DAYS = pd.Timestamp("2020") + pd.to_timedelta(NUMBERS, "D")
COLUMNS = [
    *(NUMBERS.astype(dtype) for dtype in ["float16", "Int64", "int64[pyarrow]"]),
    *(DAYS.astype(dtype) for dtype in ["date32[pyarrow]", "timestamp[s][pyarrow]"]),
    DAYS.dt.date,
]


@pytest.mark.parametrize("column", COLUMNS, ids=lambda column: str(column.dtype))
@pytest.mark.parametrize(
    "explain",
    [
        lambda f, X: xai.partial_dependence(f, X, "c"),
        lambda f, X: xai.partial_dependence(f, X, "z", by="c"),
        lambda f, X: xai.partial_dependence(f, X, ["z", "c"]),
        lambda f, X: xai.accumulated_local_effects(f, X, "c"),
    ],
    ids=["curve", "groups", "map", "ALE"],
)
def test_tables_steppers_and_plots(column, explain):
    result = explain(lambda X: X["z"] * X["c"].notna(), pd.DataFrame({"c": column, "z": range(5)}))
    last = "2020-01-06" if column.dtype.kind in "MO" else "5"
    assert f">{last}<" in result._repr_html_()
    assert last in repr(result).split()
    assert len(result.stepper().captions) > 1
    ax = result.plot()
    assert ax.has_data() and np.isfinite(ax.axis()).all()
    plt.close(ax.figure)
