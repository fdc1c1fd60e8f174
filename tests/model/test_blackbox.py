"""Models that people really use, and which of their outputs is explained."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import sparse
from sklearn.compose import make_column_transformer
from sklearn.ensemble import HistGradientBoostingClassifier, VotingClassifier
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder
from sklearn.svm import SVC

import xai_teach as xai

rng = np.random.default_rng(0)
X = pd.DataFrame(
    {"my age": rng.integers(80, size=200), "town": pd.Categorical(rng.choice(list("abc"), 200))}
)
X["fare"] = np.where(rng.random(200) < 0.1, np.nan, rng.random(200))
y = np.where((X["my age"] > 40) ^ (X["town"] == "a"), "stay", "churn")
AGE = X[["my age"]]


def sparse_pipeline(final):
    steps = (OneHotEncoder(), ["town"]), ("passthrough", ["my age"])
    return make_pipeline(make_column_transformer(*steps, sparse_threshold=1), final)


MODELS = {
    "histogram boosting": lambda: HistGradientBoostingClassifier(
        max_iter=5, categorical_features="from_dtype"
    ),
    "SVC": lambda: sparse_pipeline(SVC()),
    "grid search": lambda: GridSearchCV(
        sparse_pipeline(LogisticRegression()), {"logisticregression__tol": [0.1, 1e-4]}, cv=2
    ),
    "LightGBM": lambda: pytest.importorskip("lightgbm").LGBMClassifier(
        n_estimators=5, verbose=-1, n_jobs=1
    ),
}


@pytest.mark.parametrize("name", MODELS)
def test_real_models(name):
    model = MODELS[name]().fit(X, y)
    f = model.decision_function if name == "SVC" else lambda rows: model.predict_proba(rows)[:, 1]
    shuffled_columns = X.assign(id=range(200)).iloc[:, ::-1]

    curve = xai.partial_dependence(model, shuffled_columns, "my age", grid=[10, 60])
    assert_allclose(curve.values, [f(X.assign(**{"my age": age})).mean() for age in (10, 60)])
    assert curve.quantity == (
        "decision function for outcome stay" if name == "SVC" else "probability of outcome stay"
    )

    shares = xai.shapley_values(model, X.iloc[0], shuffled_columns)
    assert list(shares.values) == ["fare", "town", "my age"]
    assert shares.values.sum(axis=1).item() == pytest.approx(f(X)[0] - f(X).mean())
    assert xai.permutation_importance(model, shuffled_columns, y).score == model.score(X, y)


def test_target_and_output_pick_what_is_explained():
    model = LogisticRegression().fit(AGE, y)

    def predictions(**options):
        return xai.shapley_values(model, AGE[:3], AGE, **options).predictions

    assert_allclose(predictions(target="churn"), model.predict_proba(AGE[:3])[:, 0])
    assert_allclose(predictions(output="decision"), model.decision_function(AGE[:3]))
    assert_allclose(
        predictions(output="decision", target="churn"), -model.decision_function(AGE[:3])
    )
    model.fit(AGE, X["town"])
    assert_allclose(
        predictions(output="decision", target="b"), model.decision_function(AGE[:3])[:, 1]
    )


def test_a_classifier_with_only_labels_is_explained_by_its_vote():
    model = VotingClassifier([("one", LogisticRegression())]).fit(AGE, y)
    result = xai.shapley_values(model, AGE[:1], AGE)
    assert result.baseline == np.mean(model.predict(AGE) == "stay")
    assert result.quantity == "vote for outcome stay"


line = LinearRegression().fit(AGE, X["my age"])


@pytest.mark.parametrize(
    ("model", "rows", "options", "message"),
    [
        (LinearRegression(), AGE, {}, "not fitted"),
        (LinearRegression, AGE, {}, "Pass a fitted model"),
        ("model.pkl", AGE, {}, "Pass a fitted model"),
        (line, AGE, {"target": 1}, "for classifiers"),
        (line, AGE, {"output": "odds"}, "'probability' or 'decision'"),
        (line, AGE[:0], {}, "X is empty"),
        (line, pd.concat([AGE, AGE], axis=1), {}, "more than one column called 'my age'"),
        (line, np.zeros((3, 2)), {}, "2 columns but the model takes 1"),
        (line, sparse.eye(3), {}, "toarray"),
        (SVC().fit(AGE, y), AGE, {"output": "probability"}, "no predict_proba"),
        (
            SVC(decision_function_shape="ovo").fit(AGE, X["town"]),
            AGE,
            {"target": "a"},
            "pairs of classes",
        ),
        (SVC().fit(AGE, y).predict, AGE, {}, "not all numbers"),
        (LogisticRegression().fit(AGE, y).predict_proba, AGE, {}, "one number per row"),
        (lambda rows: 1.0, AGE, {}, "one number per row"),
        (lambda rows: rows["fare"], X, {}, "NaN or infinity"),
    ],
)
def test_bad_input_is_named(model, rows, options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        xai.partial_dependence(model, rows, 0, **options)


@pytest.mark.parametrize("form", [np.array, pd.DataFrame])
def test_a_model_may_write_on_the_rows_that_it_is_given(form):
    def doubles(rows):
        rows *= 2
        return np.asarray(rows).sum(axis=1)

    rows = form([[1.0, 2.0], [3.0, 4.0]])
    assert xai.partial_dependence(doubles, rows, 0).values.tolist() == [8, 12]
    assert xai.permutation_importance(doubles, rows, [6, 14], metric="mae").score == 0
    assert np.asarray(rows).tolist() == [[1, 2], [3, 4]]


@pytest.mark.parametrize("kind", ["booster", "passthrough"])
def test_names_are_found_wherever_the_model_keeps_them(kind):
    rows = pd.DataFrame(np.random.default_rng(0).random((200, 2)), columns=["my a", "b"])
    if kind == "booster":
        lightgbm = pytest.importorskip("lightgbm")
        options = {"verbose": -1, "num_threads": 1}
        model = lightgbm.train(options, lightgbm.Dataset(rows, rows["b"]), 5)
    else:
        model = make_pipeline("passthrough", LinearRegression()).fit(rows, rows["b"])
    untidy = rows.assign(id=range(200)).iloc[:, ::-1]
    result = xai.shapley_values(model, untidy[:3], untidy)
    assert list(result.values) == ["b", "my a"]
    assert_allclose(result.predictions, model.predict(rows[:3]))


def test_a_flat_list_is_not_taken_for_groups_of_one():
    with pytest.raises(TypeError, match=r"groups=\{'name': \['town', 'fare'\]\}"):
        xai.shapley_values(len, X[:1], X, groups=["town", "fare"])


def test_a_row_without_names_is_refused_when_its_order_is_in_doubt():
    rows = pd.DataFrame({"a": [0, 1, 0], "b": [0, 0, 1]})
    model = LinearRegression().fit(rows, [0, 1, 10])
    assert xai.shapley_values(model, [1, 2], rows).predictions.item() == pytest.approx(21)
    with pytest.raises(ValueError, match="Pass rows as a DataFrame"):
        xai.shapley_values(model, [1, 2], rows[["b", "a"]])
