"""Times scikit-learn and statsmodels to the optimum, on one thread, each at its quickest settings that get there.

Standard input is one line of JSON (rows, features, classes, the optimum's weights, the accuracy to reach), then x as
float64 and y as bytes. Standard output is JSON: {library: {ms, solver}}.
"""

import json
import sys
import time
import warnings
from functools import partial

import numpy as np
from sklearn.linear_model import LogisticRegression
from statsmodels.discrete.discrete_model import Logit, MNLogit
from threadpoolctl import threadpool_limits

TOLERANCES = [1e-3, 1e-4, 1e-6, 1e-7, 1e-8, 1e-10]
BUDGET_SECONDS = 0.3

task = json.loads(sys.stdin.buffer.readline())
rows, features, classes = task["rows"], task["features"], task["classes"]
x = np.frombuffer(sys.stdin.buffer.read(8 * rows * features)).reshape(rows, features).copy()
y = np.frombuffer(sys.stdin.buffer.read(rows), dtype=np.uint8).astype(float)
design = np.asfortranarray(np.column_stack([np.ones(rows), x]))
optimum = np.array(task["weights"])


def centred(weights):
    return (weights - weights.mean(axis=0) if classes > 2 else weights).ravel()


def scikit_learn(solver, tolerance):
    model = LogisticRegression(C=np.inf, solver=solver, tol=tolerance, max_iter=1000).fit(x, y)
    return centred(np.column_stack([model.intercept_, model.coef_]))


def statsmodels(solver, tolerance):
    stop = {"newton": {"tol": tolerance}, "lbfgs": {"pgtol": tolerance, "factr": 10}}[solver]
    model = (MNLogit if classes > 2 else Logit)(y, design, check_rank=False)
    weights = model.fit(method=solver, maxiter=1000, disp=False, skip_hessian=True, **stop).params
    return centred(np.vstack([np.zeros(features + 1), weights.T]) if classes > 2 else weights)


def timed(call):
    start = time.perf_counter()
    return call(), time.perf_counter() - start


def time_to_optimum(fit):
    """The least time at the loosest tolerance that reaches the optimum."""
    for tolerance in TOLERANCES:
        weights, seconds = timed(partial(fit, tolerance))
        if np.abs(weights - optimum).max() <= task["accuracy"] * np.abs(optimum).max():
            times = [seconds]
            while sum(times) < BUDGET_SECONDS:
                times.append(timed(partial(fit, tolerance))[1])
            return 1000 * min(times)
    return np.inf


def quickest(library, solvers):
    ms, solver = min((time_to_optimum(partial(library, solver)), solver) for solver in solvers)
    if ms == np.inf:
        sys.exit(f"No solver of {library.__name__} agrees with the engine's optimum.")
    return {"ms": ms, "solver": solver}


warnings.simplefilter("ignore")  # Loose tolerances are tried on purpose.
with threadpool_limits(1):
    results = {
        "scikit-learn": quickest(scikit_learn, ["lbfgs", "newton-cholesky", "newton-cg"]),
        "statsmodels": quickest(statsmodels, ["newton", "lbfgs"]),
    }
json.dump(results, sys.stdout)
