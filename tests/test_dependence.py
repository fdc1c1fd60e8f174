import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn import inspection
from sklearn.datasets import make_friedman1
from sklearn.ensemble import GradientBoostingRegressor, RandomForestClassifier

import xai_teach as xai

X, y = make_friedman1(200, 5, random_state=0)
forest = RandomForestClassifier(10, random_state=0).fit(X, y > 14)
AB = pd.DataFrame({"a": [0, 1, 0, 1], "b": [0, 1, 0, 1]})


def product(rows):
    return 10 * rows["a"] * rows["b"]


def test_curve_and_ice_equal_scikit_learn():
    theirs = inspection.partial_dependence(forest, X, [3], method="brute", kind="both")
    ours = xai.partial_dependence(forest, X, 3, grid=theirs["grid_values"][0])
    assert_allclose(ours.values, theirs["average"][0], rtol=0, atol=1e-9)
    assert_allclose(ours.ice, theirs["individual"][0], rtol=0, atol=1e-9)


def test_map_equals_scikit_learn_and_keeps_no_ice():
    theirs = inspection.partial_dependence(forest, X, [3, 0], method="brute", grid_resolution=7)
    ours = xai.partial_dependence(forest, X, [3, 0], grid=theirs["grid_values"])
    assert_allclose(ours.values, theirs["average"][0], rtol=0, atol=1e-9)
    assert_allclose(ours.steps["Σ f"] / ours.steps["n"], ours.values.to_numpy().ravel())
    assert not hasattr(ours, "ice")


def test_friedmans_function_has_its_closed_form():
    def f(x):
        return 10 * np.sin(np.pi * x[:, 0] * x[:, 1]) + 20 * (x[:, 2] - 0.5) ** 2

    rows = np.column_stack([(np.arange(2000) + 0.5) / 2000] * 3)
    curve = xai.partial_dependence(f, rows, 0).values
    x = curve.index.to_numpy()
    assert_allclose(curve, 10 * (1 - np.cos(np.pi * x)) / (np.pi * x) + 20 / 12, atol=1e-4)


def test_a_boosted_curve_is_not_centred():
    model = GradientBoostingRegressor().fit(AB[["a"]], 100 + 10 * AB["a"])
    assert_allclose(xai.partial_dependence(model, AB, "a").values, [100, 110], atol=0.01)


def test_each_group_averages_its_own_rows():
    result = xai.partial_dependence(product, AB, "a", by="b")
    assert result.values.to_dict("list") == {0: [0, 0], 1: [0, 10]}
    assert_allclose(result.steps.groupby(["x_S", "group"]).term.mean().unstack(), result.values)


@pytest.mark.parametrize("as_column", [True, False])
def test_groups_may_have_gaps_and_need_not_be_features(as_column):
    model, town = GradientBoostingRegressor().fit(AB, product(AB)), ["x", None, "x", None]
    curves = xai.partial_dependence(
        model, AB.assign(town=town), "a", by="town" if as_column else town
    )
    assert curves.values.columns.isna().tolist() == [False, True]
    assert curves.values.iloc[1, 1] == pytest.approx(model.predict(AB)[1])


def test_groups_may_be_a_field_of_records():
    model = GradientBoostingRegressor().fit(AB, product(AB))
    rows = AB.assign(town=list("xyxy"))
    curves = xai.partial_dependence(model, rows.to_dict("records"), "a", by="town").values
    assert curves.equals(xai.partial_dependence(model, rows, "a", by="town").values)


def test_a_tuple_names_one_column_of_a_multiindex():
    rows = AB.set_axis(pd.MultiIndex.from_tuples([("x", "mean"), ("x", "max")]), axis=1)
    curves = xai.partial_dependence(lambda X: X.prod(axis=1), rows, ("x", "mean"), by=("x", "max"))
    assert curves.values.to_dict("list") == {0: [0, 0], 1: [0, 1]}


@pytest.mark.parametrize(
    ("features", "options", "message"),
    [
        ("z", {}, "'z' is not a feature of the model. It has 'a', 'b'"),
        (["a", "a"], {}, "named twice"),
        ([], {}, "one feature"),
        (["a", "b"], {"by": "a"}, "two features without"),
        ("a", {"by": "z"}, "not a column of X"),
        ("a", {"by": [1, 2]}, "label to each of 4 rows"),
        ("a", {"grid": []}, "one or more values"),
        ("a", {"grid": {"b": [1]}}, "grid names 'b'"),
        (["a", "b"], {"grid": [0, 1]}, "two lists"),
        (["a", "b"], {"grid": [range(10**5)] * 2}, "the limit is"),
    ],
)
def test_bad_options_are_named(features, options, message):
    with pytest.raises(ValueError, match=message):
        xai.partial_dependence(product, AB, features, **options)
