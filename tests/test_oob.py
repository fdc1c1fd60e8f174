import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn import ensemble
from sklearn.compose import make_column_transformer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import TargetEncoder

import xai_teach as xai

rng = np.random.default_rng(0)
X = pd.DataFrame(rng.normal(size=(150, 3)), columns=list("abc"))
y = X["a"] + 0.5 * X["b"] + rng.normal(0, 0.3, 150)
label = np.where(y > 0, "up", "down")
WEIGHTS = rng.random(150)
FORESTS = {
    "regression": (ensemble.RandomForestRegressor(8), y, None),
    "stumps": (ensemble.RandomForestRegressor(8, max_depth=1), y, None),
    "medians": (ensemble.RandomForestRegressor(8, criterion="absolute_error"), y, None),
    "weights": (ensemble.RandomForestRegressor(8), y, WEIGHTS),
    "labels": (ensemble.RandomForestClassifier(8, max_depth=2), label, None),
    "class weights": (ensemble.RandomForestClassifier(8, class_weight="balanced"), label, None),
    "class weights per tree": (
        ensemble.RandomForestClassifier(8, class_weight="balanced_subsample", min_samples_leaf=20),
        label,
        None,
    ),
    "monotone": (ensemble.RandomForestRegressor(8, monotonic_cst=[1, 0, -1]), y, None),
    "subsample": (ensemble.RandomForestClassifier(8, max_samples=60), label, None),
    "extra trees": (ensemble.ExtraTreesRegressor(8, bootstrap=True), y, None),
    "bagging": (ensemble.BaggingClassifier(n_estimators=8, max_features=2), label, None),
}


@pytest.fixture(params=FORESTS)
def fitted(request):
    forest, outcome, weights = FORESTS[request.param]
    return forest.set_params(random_state=0).fit(X, outcome, weights), np.asarray(outcome)


def test_equals_a_naive_loop(fitted):
    forest, outcome = fitted
    classifies, shuffler, terms = hasattr(forest, "classes_"), np.random.default_rng(3), []
    seen = getattr(forest, "estimators_features_", [slice(None)] * 8)
    for tree, drawn, columns in zip(
        forest.estimators_, forest.estimators_samples_, seen, strict=True
    ):
        out = np.setdiff1d(np.arange(len(X)), drawn)
        donors, errors = shuffler.permutation(out), []
        for name in [None, *X]:
            rows = X.iloc[out].assign(**{name: X[name].to_numpy()[donors]} if name else {})
            guess = tree.predict(rows.to_numpy()[:, columns])
            wrong = forest.classes_[guess.astype(int)] != outcome[out] if classifies else None
            errors.append(np.mean(wrong if classifies else (guess - outcome[out]) ** 2))
        terms.append(np.subtract(errors[1:], errors[0]))
    result = xai.oob_importance(forest, X, outcome, random_state=3)
    assert_allclose(result.steps.term, np.ravel(terms), atol=1e-12)
    assert_allclose(result.values, np.mean(terms, axis=0), atol=1e-12)
    assert_allclose(result.scaled * np.std(terms, axis=0) / 8**0.5, result.values, atol=1e-12)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda X, y: (X[::-1], y[::-1]),
        lambda X, y: (X, y[::-1]),
        lambda X, y: (X[:100], y[:100]),
        lambda X, y: (pd.concat([X, X[:30]]), np.append(y, y[:30])),
        lambda X, y: (X + 0.5, y),
    ],
    ids=["reordered rows", "reordered y", "fewer rows", "more rows", "other rows"],
)
def test_any_rows_but_the_training_rows_are_refused(fitted, spoil):
    forest, outcome = fitted
    with pytest.raises(ValueError, match="not the rows that the forest was fitted on"):
        xai.oob_importance(forest, *spoil(X, outcome))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("class_weight", [None, "balanced", "balanced_subsample"])
def test_the_training_rows_are_accepted_however_a_tiny_forest_weighs_them(class_weight):
    for seed in range(40):
        rng = np.random.default_rng(seed)
        rows = rng.integers(4, size=(12, 3)).astype(float)
        labels = (rows[:, 0] + rng.integers(2, size=12)) % 2
        weights = [None, rng.integers(1, 3, 12), 1 + (rows[:, 0] > 1)][seed % 3]
        options = {
            "max_depth": 1 + seed % 4,
            "monotonic_cst": [1, -1, 0] if seed % 5 == 0 else None,
        }
        forest = ensemble.RandomForestClassifier(8, class_weight=class_weight, **options)
        forest.set_params(random_state=seed).fit(rows, labels, weights)
        assert np.isfinite(xai.oob_importance(forest, rows, labels).values).all()


def test_ames_is_within_3_percent_of_ranger():
    ames_forest = xai.examples.ames_forest()
    result = xai.oob_importance(ames_forest, *xai.examples.load_ames())
    assert_allclose(result.values, [0.02446, 0.01719, 0.00261], rtol=0.03)
    assert_allclose(result.scaled, [339, 315, 140], atol=10)


def test_a_constant_column_is_zero_raw_and_scaled():
    padded = X.assign(constant=1.0)
    result = xai.oob_importance(ensemble.RandomForestRegressor(5).fit(padded, y), padded, y)
    assert (result.values["constant"], result.scaled["constant"]) == (0, 0)


@pytest.mark.parametrize("dtype", ["boolean", "bool[pyarrow]", "Int64", "category"])
def test_labels_may_have_any_dtype(dtype):
    def importance(labels):
        forest = ensemble.RandomForestClassifier(5, random_state=0).fit(X, labels)
        return xai.oob_importance(forest, X, labels).values

    assert_allclose(importance((y > 0).astype(dtype)), importance(y > 0))


def test_a_forest_without_bootstrap_is_refused():
    with pytest.raises(ValueError, match="no out-of-bag rows"):
        xai.oob_importance(ensemble.RandomForestRegressor(2, bootstrap=False).fit(X, y), X, y)


def test_warm_started_bagging_is_refused_with_its_own_reason():
    model = ensemble.BaggingRegressor(n_estimators=2, warm_start=True).fit(X, y)
    with pytest.raises(ValueError, match="warm start"):
        xai.oob_importance(model.set_params(n_estimators=4).fit(X, y), X, y)


def test_a_forest_that_resamples_is_refused_with_its_own_reason():
    forest = ensemble.RandomForestClassifier(2).fit(X[::2], label[::2])
    forest.sampling_strategy = "auto"  # the mark of imbalanced-learn's samplers and forests
    with pytest.raises(ValueError, match="resamples its rows"):
        xai.oob_importance(forest, X, label)


def test_target_encoding_is_refused_with_its_own_reason():
    coded = X.assign(c=label)
    encode = make_column_transformer((TargetEncoder(), ["c"]), remainder="passthrough")
    model = make_pipeline(encode, ensemble.RandomForestRegressor(2)).fit(coded, y)
    with pytest.raises(ValueError, match="TargetEncoder cross-fits"):
        xai.oob_importance(model, coded, y)


def test_a_class_that_is_never_out_of_bag_is_reported():
    rare = np.where(np.arange(len(X)) == 0, "rare", label)
    forests = (ensemble.RandomForestClassifier(3, random_state=s).fit(X, rare) for s in range(50))
    forest = next(f for f in forests if all(0 in drawn for drawn in f.estimators_samples_))
    with pytest.warns(UserWarning, match="No row of class 'rare' is ever out of bag"):
        xai.oob_importance(forest, X, rare)
