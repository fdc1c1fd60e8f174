import pickle

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.base import clone
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.decomposition import PCA
from sklearn.ensemble import HistGradientBoostingRegressor, RandomForestRegressor, StackingRegressor
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, PowerTransformer, StandardScaler
from sklearn.svm import SVR

import xai_teach as xai

rng = np.random.default_rng(0)
X = pd.DataFrame(rng.normal(size=(300, 3)), columns=list("abc"))
y = X @ [2, 1, 0] + rng.normal(size=300)
SPLIT = X[:200], y[:200], X[200:], y[200:]


def by_hand(model, X, **fit_params):
    def score(names):
        refit = clone(model).fit(X[:200][names], y[:200], **fit_params)
        return refit.score(X[200:][names], y[200:])

    return [score(X.columns) - score(X.columns.drop(j)) for j in X]


def importance(model, X, **options):
    return xai.drop_column_importance(model, X[:200], y[:200], X[200:], y[200:], **options)


@pytest.mark.parametrize(
    "model",
    [
        Ridge(),
        SVR(),
        RandomForestRegressor(3, max_features=2, random_state=0),
        make_pipeline(PowerTransformer("box-cox"), Ridge()),
        GridSearchCV(SVR(), {"C": [0.1, 1]}, cv=2),
    ],
)
@pytest.mark.parametrize("form", [pd.DataFrame, np.array])
def test_equals_refitting_on_the_other_columns(model, form):
    skewed = np.exp(X) + np.array([0, 0, 1000])
    result = importance(model, form(skewed))
    assert not hasattr(model, "n_features_in_")
    assert_allclose(result.values, by_hand(model, skewed), atol=1e-9)
    assert set(result.steps["column"]) == {"deleted"}


@pytest.mark.parametrize(
    ("chosen", "remainder"),
    [
        (["a", "b", "c"], "drop"),
        (["a", "b"], "passthrough"),
        ([0], "passthrough"),
        ([True, True, False], "passthrough"),
        (slice("a", "b"), "passthrough"),
        (make_column_selector("a|b"), "passthrough"),
    ],
)
@pytest.mark.parametrize("searched", [False, True])
def test_a_column_is_deleted_from_a_column_transformer(chosen, remainder, searched):
    pick = make_column_transformer(("passthrough", chosen), remainder=remainder)
    model, rows = make_pipeline(make_pipeline(pick), SVR()), X + np.array([0, 0, 1000])
    result = importance(GridSearchCV(model, {"svr__C": [1]}, cv=2) if searched else model, rows)
    assert_allclose(result.values, by_hand(SVR(), rows), atol=1e-9)
    assert len(pick.transformers) == 1


@pytest.mark.parametrize(
    "model",
    [
        make_pipeline(FunctionTransformer(lambda rows: rows.iloc[:, [1]]), Ridge()),
        make_pipeline(StandardScaler(), make_column_transformer(("passthrough", [1])), Ridge()),
        make_pipeline(make_column_transformer(("passthrough", ["b"])), Ridge()),
    ],
)
def test_a_model_that_reads_one_place_never_finds_another_column_there(model):
    result = importance(model, X)
    assert result.values[["a", "c"]].tolist() == [0, 0]
    mean_only = 1 - ((y[200:] - y[:200].mean()) ** 2).mean() / y[200:].var(ddof=0)
    assert result.steps["score without"][1] == pytest.approx(mean_only)


class OwnRidge(Ridge):
    pass


@pytest.mark.parametrize(
    "model",
    [
        OwnRidge(),
        HistGradientBoostingRegressor(max_iter=2, interaction_cst=[[0, 1]]),
        GridSearchCV(
            HistGradientBoostingRegressor(max_iter=2), {"interaction_cst": [None, [[0, 1]]]}, cv=2
        ),
    ],
)
def test_columns_are_held_in_place_for_a_model_that_may_point_at_them(model):
    assert set(importance(model, X).steps["column"]) == {"held constant"}


def test_a_held_column_does_not_depend_on_the_order_of_the_rows():
    rows = np.exp(2 * X)
    backwards = rows[:200][::-1], y[:200][::-1], rows[200:], y[200:]
    assert_allclose(
        xai.drop_column_importance(SVR(), *backwards, hold_constant=True).values,
        importance(SVR(), rows, hold_constant=True).values,
        atol=1e-3,  # the solver's own tolerance
    )


def test_a_failed_refit_names_the_feature_and_the_way_out():
    model = make_pipeline(PCA(3), LinearRegression())
    with pytest.raises(ValueError, match=r"(?s)with 'a' deleted failed.*hold_constant=True"):
        importance(model, X)
    held = importance(model, X, hold_constant=True)
    assert_allclose(held.values, by_hand(LinearRegression(), X), atol=1e-9)


def test_every_fit_gets_the_fit_params():
    weights = {"sample_weight": np.exp(X["a"][:200])}
    result = importance(Ridge(), X, fit_params=weights)
    assert_allclose(result.values, by_hand(Ridge(), X, **weights), atol=1e-9)


def test_least_squares_loses_what_the_other_columns_cannot_supply():
    result = xai.drop_column_importance(LinearRegression(), X, y, X, y, metric="mse")
    unexplained_variance = 1 / np.diag(np.linalg.inv(X.cov(ddof=0)))
    assert_allclose(result.values, LinearRegression().fit(X, y).coef_ ** 2 * unexplained_variance)


@pytest.mark.parametrize(
    "model",
    [
        RandomForestRegressor(3),
        StackingRegressor([("svr", SVR())], cv=KFold(2, shuffle=True)),
        GridSearchCV(make_pipeline(Ridge()), {"ridge": [RandomForestRegressor(2)]}, cv=2),
    ],
)
def test_an_unseeded_model_gives_the_same_result_twice(model):
    before = pickle.dumps(model)
    first, second = (importance(model, X) for _ in range(2))
    assert first.values.equals(second.values)
    assert pickle.dumps(model) == before


@pytest.mark.filterwarnings("ignore:.*categorical")
@pytest.mark.parametrize("at_fit", [False, True])
def test_lightgbms_categorical_column_stays_the_same_column(at_fit):
    lightgbm = pytest.importorskip("lightgbm")
    rows = X.assign(b=pd.qcut(X["b"], 5, labels=False))[["c", "b", "a"]]
    model = lightgbm.LGBMRegressor(n_estimators=9, verbose=-1, n_jobs=1)

    def score(names):
        refit = clone(model).fit(rows[:200][names], y[:200], categorical_feature=["b"])
        return refit.score(rows[200:][names], y[200:])

    expected = score(["c", "b", "a"]) - score(["b", "a"])
    if at_fit:
        result = importance(model, rows, fit_params={"categorical_feature": [1]})
    else:
        result = importance(clone(model).set_params(cat_column=[1]), rows)
    assert result.values["c"] == pytest.approx(expected)


def test_a_plain_function_is_refused():
    with pytest.raises(TypeError, match="permutation_importance"):
        xai.drop_column_importance(lambda rows: rows["a"], *SPLIT, metric="mse")
