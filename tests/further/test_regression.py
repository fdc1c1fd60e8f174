"""KernelSHAP and LIME."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import xai_teach as xai

X = np.random.default_rng(0).normal(size=(20, 60))


def tangled(x):
    return np.sin(x.sum(axis=1)) + x[:, 0] * x[:, -1]


@pytest.mark.parametrize("p", [1, 2, 3, 7, 12])
def test_kernelshap_with_every_coalition_is_exact(p):
    arguments = tangled, X[:2, :p], X[:, :p]
    exact = xai.shapley_values(*arguments).values
    assert_allclose(xai.kernel_shapley_values(*arguments).values, exact, rtol=0, atol=1e-9)


def test_kernelshap_steps_show_the_weights_of_the_formula():
    rows = np.random.default_rng(0).random((3, 4))
    steps = xai.kernel_shapley_values(lambda X: X.prod(axis=1), rows[0], rows).steps
    by_size = {0: np.inf, 1: 1 / 4, 2: 1 / 8, 3: 1 / 4, 4: np.inf}
    assert_allclose(steps["π(S)"], [by_size[len(S)] for S in steps["S"]])


def test_kernelshap_equals_shap():
    theirs = pytest.importorskip("shap").KernelExplainer(tangled, X[:, :5])
    expected = theirs.shap_values(X[:2, :5], l1_reg=False, silent=True)
    assert_allclose(
        xai.kernel_shapley_values(tangled, X[:2, :5], X[:, :5]).values, expected, atol=1e-9
    )


def test_sampled_kernelshap_adds_up_and_improves_with_more_coalitions():
    arguments = tangled, X[:3, :14], X[:5, :14]
    exact, errors = xai.shapley_values(*arguments).values, []
    for n in (100, 10_000):
        values = xai.kernel_shapley_values(*arguments, n_coalitions=n).values
        assert_allclose(values.sum(axis=1), exact.sum(axis=1))
        errors.append(abs(values - exact).max(axis=None))
    assert errors[1] < min(0.05, errors[0] / 4)


@pytest.mark.parametrize("method", [xai.kernel_shapley_values, xai.lime])
def test_a_wide_linear_model_has_its_closed_form(method):
    beta = np.arange(60.0)
    values = method(lambda x: x @ beta, X[:1], X, n_coalitions=500).values
    assert_allclose(np.ravel(values), beta * (X[0] - X.mean(axis=0)), atol=1e-9)


@pytest.mark.parametrize("method", [xai.kernel_shapley_values, xai.lime])
@pytest.mark.parametrize("constant", [[0, 13], list(range(14))])
def test_a_constant_column_is_exactly_zero_when_coalitions_are_sampled(method, constant):
    rows = X[:, :14].copy()
    rows[:, constant] = 1
    values = np.ravel(method(tangled, rows[:1], rows, n_coalitions=300).values)
    assert np.flatnonzero(values == 0).tolist() == constant


@pytest.mark.parametrize("width", [0.1, 0.5, 1, 100])
def test_lime_moves_from_leaving_one_out_to_an_even_average(width):
    present = 1 / (1 + np.exp(-1 / width**2))  # the weight on each other feature being there
    result = xai.lime(lambda x: x.prod(axis=1), [1, 1, 1], np.zeros((1, 3)), kernel_width=width)
    assert_allclose(result.values, [present**2] * 3)


def test_lime_equals_the_lime_packages_regression():
    base = pytest.importorskip("lime.lime_base").LimeBase(lambda d: 1e12 * np.exp(-(d**2) / 4))
    z = (np.arange(16)[::-1, None] >> np.arange(4)) & 1
    val = np.array([[tangled(np.where(S, X[0, :4], X[:, :4])).mean()] for S in z])
    intercept, slopes, *_ = base.explain_instance_with_data(
        z, val, np.sqrt(4 - z.sum(1)), 0, 4, "none"
    )
    ours = xai.lime(tangled, X[0, :4], X[:, :4], kernel_width=2)
    assert_allclose(
        [ours.intercept, *ours.values], [intercept, *dict(sorted(slopes)).values()], atol=1e-9
    )


@pytest.mark.parametrize(
    ("method", "rows", "options", "message"),
    [
        (xai.kernel_shapley_values, X[:1], {}, "Set n_coalitions"),
        (xai.kernel_shapley_values, X[:1], {"n_coalitions": 20}, "Raise n_coalitions"),
        (xai.lime, X[:2], {}, "one row at a time"),
        (xai.lime, X[:1], {"kernel_width": 0}, "above 0"),
        (xai.lime, X[:1], {"kernel_width": 0.01}, "kernel_width"),
    ],
)
def test_bad_options_are_named(method, rows, options, message):
    with pytest.raises(ValueError, match=message):
        method(tangled, rows, X, **options)
