"""Writes fit.json: optima and their statistics by statsmodels and scikit-learn. Usage: python fit.py"""

import json
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import PolynomialFeatures

random = np.random.default_rng(7)


def sample(rows, classes):
    x = np.round(random.normal([1, -2, 0], [1, 2, 0.5], (rows, 3)), 2)
    scores = np.outer(x[:, 0] + 0.5 * x[:, 1], np.arange(classes)) + random.gumbel(size=(rows, classes))
    return {"x": x.tolist(), "y": scores.argmax(1).tolist()}


DATA = {"two": sample(60, 2), "four": sample(80, 4)}


def table(name, degree=1, repeats=1):
    """Repeating the rows makes the p-values tiny."""
    x, y = np.tile(DATA[name]["x"], (repeats, 1)), np.tile(DATA[name]["y"], repeats)
    terms = PolynomialFeatures(degree).fit_transform(x)
    fit = sm.Logit(y, terms).fit(method="newton", tol=1e-14, disp=False)
    share = y.mean()
    expected = {
        "weights": fit.params,
        "loss": -fit.llf / len(y),
        "standardErrors": fit.bse,
        "zValues": fit.tvalues,
        "pValues": fit.pvalues,
        "intervals": fit.conf_int(),
        "oddsRatios": np.exp(fit.params),
        "deviance": -2 * fit.llf,
        "nullDeviance": -2 * len(y) * (share * np.log(share) + (1 - share) * np.log(1 - share)),
        "aic": fit.aic,
    }
    return {"data": name, "repeats": repeats, "settings": {"degree": degree}, "expected": expected}


def optimum(name, strength=0, penalty="l2", standardize=False):
    x, y = np.array(DATA[name]["x"]), DATA[name]["y"]
    mean, deviation = (x.mean(0), x.std(0)) if standardize else (np.zeros(3), np.ones(3))
    solver = {"l1": {"solver": "saga", "l1_ratio": 1, "random_state": 0}, "l2": {"solver": "newton-cholesky"}}[penalty]
    model = LogisticRegression(C=1 / strength if strength else np.inf, tol=1e-14, max_iter=10**6, **solver)
    model.fit((x - mean) / deviation, y)
    slopes = model.coef_ / deviation
    weights = np.column_stack([model.intercept_ - slopes @ mean, slopes])
    if len(weights) > 1:
        centred = slice(0, 1) if penalty == "l1" else slice(None)
        weights[:, centred] -= weights[:, centred].mean(0)
    settings = {"lambda": strength, "penalty": penalty, "standardize": standardize}
    return {"data": name, "repeats": 1, "settings": settings, "expected": {"weights": weights.ravel()}}


cases = [
    table("two"),
    table("two", degree=2),
    table("two", repeats=50),
    optimum("two", 3),
    optimum("two", 3, standardize=True),
    optimum("two", 3, "l1"),
    optimum("two", 4, "l1", standardize=True),
    optimum("four"),
    optimum("four", 2),
]
text = json.dumps({"data": DATA, "cases": cases}, default=np.ndarray.tolist)
Path(__file__).with_name("fit.json").write_text(text + "\n")
