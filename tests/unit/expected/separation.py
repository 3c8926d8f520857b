"""Writes separation.json: random data, judged by SciPy's linear programming (HiGHS). Usage: python separation.py"""

import json
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
from scipy.linalg import orth
from scipy.optimize import linprog, minimize

random = np.random.default_rng(11)


def sample():
    """Clouds on a grid of whole numbers, so that ties are common and exact."""
    classes, features, degree = random.choice([2, 2, 2, 3, 4, 5]), random.integers(1, 4), random.integers(1, 4)
    y = np.arange(random.choice([8, 16, 30, 70])) % classes
    centres = random.normal(0, random.choice([0.5, 2, 4]), (classes, features))
    x = np.round(random.choice([1, 3]) * (centres[y] + random.normal(size=(len(y), features))))
    return x.astype(int), y, int(classes), int(min(degree, 5 - features))


def margins(x, y, classes, degree):
    """The matrix that turns a direction d into (d_y − dₖ)ᵀx, for each row and then each rival class k."""
    products = [p for n in range(degree + 1) for p in combinations_with_replacement(range(x.shape[1]), n)]
    terms = np.column_stack([x[:, list(p)].prod(1) for p in products])
    unit = np.eye(classes)
    return np.array([np.kron(unit[c] - unit[k], row) for row, c in zip(terms, y) for k in range(classes) if k != c])


def separable(a):
    """Which margins can be positive while none is negative: maximise Σt, with A·d ≥ t and 0 ≤ t ≤ 1."""
    count, size = a.shape
    result = linprog(
        np.r_[np.zeros(size), -np.ones(count)],
        A_ub=np.c_[-a, np.eye(count)],
        b_ub=np.zeros(count),
        bounds=[(None, None)] * size + [(0, 1)] * count,
        method="highs",
    )
    assert result.success
    return result.x[size:] > 0.5


def least_loss(a, apart, rows):
    """The mean of ln(1 + Σ e^−margin), where the margins that are apart have gone to infinity."""
    if apart.all():
        return 0
    basis = orth(a * ~apart[:, None])

    def loss(weights):
        exponents = np.where(apart, -np.inf, -basis @ weights).reshape(rows, -1)
        each = np.logaddexp.reduce(exponents, axis=1, initial=0)
        return each.sum(), -basis.T @ np.exp(exponents - each[:, None]).ravel()

    return minimize(loss, np.zeros(basis.shape[1]), jac=True, method="BFGS", options={"gtol": 1e-12}).fun / rows


def case():
    x, y, classes, degree = sample()
    a = margins(x, y, classes, degree)
    apart = separable(a)
    return {
        "x": x.ravel().tolist(),
        "classes": classes,
        "rows": len(y),
        "degree": degree,
        "separation": "complete" if apart.all() else "quasi" if apart.any() else "none",
        "loss": least_loss(a, apart, len(y)),
    }


Path(__file__).with_name("separation.json").write_text(json.dumps([case() for _ in range(150)]) + "\n")
