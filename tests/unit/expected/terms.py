"""Writes terms.json: fits of chosen terms, and likelihood-ratio tests, by statsmodels. Usage: python terms.py"""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import patsy
import statsmodels.api as sm
import statsmodels.formula.api as smf
from scipy.stats import chi2

random = np.random.default_rng(13)
ROWS = 160
LEVELS = {"ward": ["a", "b", "c"], "shift": ["day", "late", "night"]}
BASELINES = {"ward": "a", "shift": "late"}

frame = pd.DataFrame(
    {
        "age": random.integers(20, 80, ROWS).astype(float),
        "ward": random.choice(LEVELS["ward"], ROWS),
        "dose": random.choice([0.5, 1, 2, 4], ROWS),
        "shift": random.choice(LEVELS["shift"], ROWS),
    }
)
score = 0.04 * (frame.age - 50) + np.log(frame.dose) + (frame.ward == "c") - 0.6
frame["y"] = (random.logistic(size=ROWS) < score).astype(int)
frame["grade"] = np.digitize(score + random.logistic(size=ROWS), [-0.7, 0.9])


def factor(given):
    if isinstance(given, dict):
        ((function, column),) = given.items()
        return f"np.{function}({column})"
    return f"C({given}, Treatment('{BASELINES[given]}'))" if given in LEVELS else given


def formula(terms, label="y"):
    def product(term):
        factors = term if isinstance(term, list) else [term]
        return f"I({term[0]} ** 2)" if len(factors) == 2 and term[0] == term[1] else ":".join(map(factor, factors))

    return f"{label} ~ " + " + ".join(["1", *map(product, terms)])


def logit(terms, rows=frame):
    return smf.logit(formula(terms), rows).fit(method="newton", tol=1e-14, disp=False)


def softmax(terms):
    return smf.mnlogit(formula(terms, "grade"), frame).fit(method="newton", tol=1e-14, disp=False)


def ratio(smaller, larger):
    deviance, df = 2 * (larger.llf - smaller.llf), int(larger.df_model - smaller.df_model)
    return {"deviance": deviance, "df": df, "p": chi2.sf(deviance, df)}


def table(terms):
    """The formula library puts categories first, so the weights are put back in the order of the terms."""
    fit = logit(terms)
    slices = patsy.dmatrices(formula(terms), frame)[1].design_info.term_name_slices
    names = ["Intercept", *formula(terms).split(" + ")[1:]]
    order = np.concatenate([np.arange(len(fit.params))[slices[name]] for name in names])
    return {"terms": terms, "weights": list(fit.params.iloc[order]), "standardErrors": list(fit.bse.iloc[order])}


def term_tests(terms, fit):
    return [ratio(fit(terms[:i] + terms[i + 1 :]), fit(terms)) for i in range(len(terms))]


def goodness():
    groups = frame.groupby(["dose", "ward"]).y.agg(hits="sum", rows="count").reset_index()
    groups["misses"] = groups.rows - groups.hits
    fit = smf.glm("hits + misses ~ dose + ward", groups, family=sm.families.Binomial()).fit(tol=1e-14)
    return {"deviance": fit.deviance, "df": int(fit.df_resid), "p": chi2.sf(fit.deviance, fit.df_resid)}


def standardized():
    scaled = frame.assign(**{name: (frame[name] - frame[name].mean()) / frame[name].std(ddof=0) for name in ["age", "dose"]})
    fit = logit(["age", "dose"], scaled)
    return {"weights": list(fit.params), "standardErrors": list(fit.bse), "intervals": fit.conf_int().values.tolist()}


COLUMNS = ["age", "ward", "dose", "shift"]
expected = {
    "columns": [
        {"name": name, **({"levels": LEVELS[name], "baseline": BASELINES[name]} if name in LEVELS else {})}
        for name in COLUMNS
    ],
    "cells": {name: frame[name].tolist() for name in [*COLUMNS, "y", "grade"]},
    "fits": [
        table(["dose", "age"]),
        table(["age", "ward", ["age", "ward"]]),
        table(["ward", "shift", ["ward", "shift"]]),
        table([["age", "age"], {"log": "dose"}, {"sin": "age"}, {"sqrt": "age"}]),
    ],
    "termTests": term_tests(COLUMNS, logit),
    "softmaxTermTests": term_tests(COLUMNS, softmax),
    "ratio": ratio(logit(["age"]), logit(["age", "ward", {"log": "dose"}])),
    "goodnessOfFit": goodness(),
    "standardized": standardized(),
}
Path(__file__).with_name("terms.json").write_text(json.dumps(expected) + "\n")
