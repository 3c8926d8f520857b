"""Writes descent.json: runs by plain NumPy in long double, and optima by scikit-learn. Usage: python descent.py"""

import json
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import PolynomialFeatures

MASK = 2**64 - 1


def mix(bits):
    bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & MASK
    bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & MASK
    return bits ^ bits >> 31


def batches(rows, size, seed):
    """Each epoch is a Fisher-Yates shuffle, drawn from its own SplitMix64 stream."""
    for epoch in range(1, 10**6):
        state, order = mix((mix(seed) + epoch) & MASK), list(range(rows))
        for i in range(rows):
            state = (state + 0x9E3779B97F4A7C15) & MASK
            j = i + ((mix(state) >> 20) * (rows - i) >> 44)
            order[i], order[j] = order[j], order[i]
        yield from (order[first : first + size] for first in range(0, rows, size))


def train(x, y, optimizer="batch", alpha=0.1, iterations=0, batchSize=1, seed=0, penalty="l2", **more):
    X = PolynomialFeatures(more.get("degree", 1)).fit_transform(x).astype(np.longdouble)
    m, n = X.shape
    mean, deviation = np.zeros(n, np.longdouble), np.ones(n, np.longdouble)
    if more.get("standardize"):
        mean[1:], deviation[1:] = X[:, 1:].mean(0), X[:, 1:].std(0)
    X = (X - mean) / deviation
    classes = y.max() + 1
    free = slice(1, 2) if classes == 2 else slice(None)
    scale = m if more.get("reduction") == "sum" else 1
    strength = more.get("lambda", 0) / m * (np.arange(n) > 0)
    l1, l2 = (strength, 0 * strength) if penalty == "l1" else (0 * strength, strength)

    def probabilities(W, rows):
        z = X[rows] @ (np.vstack([0 * W, W]) if classes == 2 else W).T
        e = np.exp(z - z.max(1, keepdims=True))
        return e / e.sum(1, keepdims=True)

    def loss(W):
        fit = -np.log(probabilities(W, slice(None))[np.arange(m), y]).mean()
        return scale * (fit + (l1 * abs(W) + l2 / 2 * W**2).sum())

    def gradient(W, rows):
        residuals = (probabilities(W, rows) - np.eye(classes)[y[rows]])[:, free]
        return scale * (residuals.T @ X[rows] / len(residuals) + l2 * W)

    def newton(W, g):
        P = probabilities(W, slice(None))[:, free]
        H = sum(np.kron(np.diag(p) - np.outer(p, p), np.outer(row, row)) for p, row in zip(P, X)) / m
        H = scale * (H + np.diag(np.tile(l2, len(W))))
        d = (np.linalg.pinv(H.astype(float), 1e-12) @ g.ravel()).reshape(W.shape)
        while loss(W - d) > loss(W) - 1e-4 * (g * d).sum():
            d = d / 2
        return d

    W = np.full((1 if classes == 2 else classes, n), more.get("initial") == "ones", np.longdouble)
    W[:, 0] += W @ mean
    W = W * deviation
    first, second, losses, order = 0, 0, [loss(W)], batches(m, batchSize, seed)
    for t in range(1, iterations + 1):
        g = gradient(W, next(order) if optimizer == "stochastic" else slice(None))
        if optimizer == "momentum":
            first = 0.9 * first + g
            W = W - alpha * first
        elif optimizer == "adam":
            first, second = 0.9 * first + 0.1 * g, 0.999 * second + 0.001 * g**2
            W = W - alpha * first / (1 - 0.9**t) / (np.sqrt(second / (1 - 0.999**t)) + 1e-8)
        elif optimizer == "newton":
            W = W - newton(W, g)
        else:
            W = W - alpha * g
            W = np.sign(W) * np.maximum(abs(W) - alpha * scale * l1, 0)
        losses.append(loss(W))
    W = W / deviation
    W[:, 0] -= W @ mean
    return {"weights": W.astype(float).ravel().tolist(), "lastLoss": float(losses[-1]), "firstLoss": float(losses[0])}


def optimum(x, y, penalty, strength):
    model = LogisticRegression(C=1 / strength, l1_ratio=float(penalty == "l1"), solver="saga", tol=1e-14, max_iter=10**6)
    model.fit(x, y)
    return np.column_stack([model.intercept_, model.coef_]).ravel().tolist()


random = np.random.default_rng(5)
data = {}
for name, classes in [("two", 2), ("three", 3)]:
    y = np.arange(23) % classes
    data[name] = (np.round(random.normal(size=(23, 3)) + 0.7 * np.eye(3)[y] + [0.5, 0, -0.3], 2), y)

optimizers = [
    {"optimizer": "batch", "iterations": 60},
    {"optimizer": "stochastic", "iterations": 60, "seed": 7},
    {"optimizer": "stochastic", "iterations": 60, "batchSize": 5},
    {"optimizer": "momentum", "iterations": 60},
    {"optimizer": "adam", "iterations": 60},
    {"optimizer": "newton", "iterations": 3},
]
variants = [
    {},
    {"lambda": 2, "degree": 2, "standardize": True},
    {"lambda": 1, "reduction": "sum", "alpha": 0.01, "initial": "ones"},
    {"lambda": 2, "penalty": "l1"},
]
runs = [
    {"data": name, "settings": base | variant, **train(*data[name], **base, **variant)}
    for name in data
    for base in optimizers
    for variant in variants
    if "penalty" not in variant or base["optimizer"] in ("batch", "stochastic")
]
optima = [
    {"data": name, "settings": {"penalty": penalty, "lambda": 2}, "weights": optimum(*data[name], penalty, 2)}
    for name, penalty in [("two", "l2"), ("two", "l1"), ("three", "l2")]
]
rows = {name: {"x": x.tolist(), "y": y.tolist()} for name, (x, y) in data.items()}
Path(__file__).with_suffix(".json").write_text(json.dumps({"data": rows, "runs": runs, "optima": optima}))
