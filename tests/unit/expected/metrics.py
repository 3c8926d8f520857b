"""Writes metrics.json: what scikit-learn and NumPy say of seeded data. Usage: python metrics.py"""

import json
from pathlib import Path

import numpy as np
from scipy.special import expit, softmax
from sklearn import metrics

random = np.random.default_rng(5)


def metrics_case(name, rows, classes, decimals, threshold=0.5, positive=1):
    y = random.integers(classes, size=rows)
    x = (random.normal(size=(rows, 2)) + np.c_[y, y % 2]).round(decimals)
    terms = np.c_[np.ones(rows), x]
    if classes == 2:
        weights = np.array([-0.75, 1.25, 0.5])
        probabilities = expit(np.c_[-terms @ weights, terms @ weights])
        predicted = probabilities[:, 1] > threshold
    else:
        weights = np.array([[-k * k / 2 - k % 2 / 2, k, k % 2 + 0.03 * k] for k in range(classes)])
        probabilities = softmax(terms @ weights.T, axis=1)
        predicted = probabilities.argmax(axis=1)
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(y, predicted, zero_division=np.nan)
    truth, score = y == positive, probabilities[:, positive]
    false_positive_rates, recalls, _ = metrics.roc_curve(truth, score, drop_intermediate=False)
    precisions, _, _ = metrics.precision_recall_curve(truth, score)
    return {
        "name": name,
        "data": {"x": x, "y": y},
        "weights": weights.ravel(),
        "options": {"threshold": threshold, "positive": positive},
        "matrix": metrics.confusion_matrix(y, predicted),
        "accuracy": metrics.accuracy_score(y, predicted),
        "rates": {"precision": precision, "recall": recall, "f1": f1},
        "ranking": {
            "falsePositiveRates": false_positive_rates[1:],
            "recalls": recalls[1:],
            "precisions": precisions[-2::-1],
            "auc": metrics.roc_auc_score(truth, score),
            "averagePrecision": metrics.average_precision_score(truth, score),
        },
    }


def alpha_map(data, alphas, iterations):
    terms, y = np.c_[np.ones(len(data["y"])), data["x"]], data["y"]
    worst = []
    for alpha in alphas:
        weights, losses = np.zeros(3), []
        for _ in range(iterations + 1):
            losses.append(metrics.log_loss(y, expit(terms @ weights)))
            weights -= alpha * terms.T @ (expit(terms @ weights) - y) / len(y)
        worst.append(max(losses[-10:]))
    return {"alphas": alphas, "iterations": iterations, "losses": worst}


def plain(array):
    return np.where(np.isnan(array), None, array).tolist() if array.dtype.kind == "f" else array.tolist()


cases = [
    metrics_case("two classes", 40, 2, 2),
    metrics_case("many ties and a high threshold", 60, 2, 0, threshold=0.8),
    metrics_case("nothing predicted positive", 12, 2, 2, threshold=1),
    metrics_case("class 0 as the positive one", 20, 2, 2, positive=0),
    metrics_case("four classes", 50, 4, 2, positive=2),
]
with Path(__file__).with_suffix(".json").open("w") as file:
    json.dump({"cases": cases, "alphaMap": alpha_map(cases[0]["data"], [0.01, 1, 15], 30)}, file, default=plain)
