# Writes statistics.json: limits under separation, Firth's estimate, intervals, calibration, discriminant analysis,
# cross-validation and class weights, by R with brglm2, MASS and glmnet. Usage: Rscript statistics.R
library(jsonlite)
set.seed(14)
rows <- 120
exactly <- glm.control(epsilon = 1e-14, maxit = 100)

frame <- data.frame(
  age = round(runif(rows, 20, 80)),
  dose = round(rlnorm(rows), 2),
  ward = factor(sample(c("a", "b", "c"), rows, replace = TRUE)),
  rare = as.numeric(seq_len(rows) %% 15 == 0)
)
score <- 0.05 * (frame$age - 50) + 0.6 * frame$dose + (frame$ward == "c") - 1.6
frame$y <- as.numeric(rlogis(rows) < score)
frame$grade <- findInterval(score + rlogis(rows), c(-1, 0.7))
frame$withRare <- pmax(frame$y, frame$rare)
frame$withoutA <- frame$y * (frame$ward != "a")
frame$old <- as.numeric(frame$age > 55)
x <- model.matrix(~ age + dose + ward + rare, frame)[, -1]
model <- function(label, ...) {
  glm(reformulate(c("age", "dose", "ward", "rare"), label), binomial, frame, ...)
}

statistics <- function(fit) {
  table <- unname(coef(summary(fit)))
  list(
    weights = table[, 1], standardErrors = table[, 2], zValues = table[, 3], pValues = table[, 4],
    intervals = unname(confint.default(fit)), oddsRatios = exp(table[, 1]),
    deviance = fit$deviance, nullDeviance = fit$null.deviance, aic = fit$aic
  )
}
labels <- function(label) list(y = frame[[label]])

# glm stops at a large value for each weight that runs away.
limit <- function(label) c(labels(label), statistics(suppressWarnings(model(label, control = exactly))))

cases <- data.frame(age = c(25, 50, 95), dose = c(0.2, 1, 6), ward = factor(c("a", "b", "c")), rare = c(0, 1, 0))
band <- function(fit) {
  z <- predict(fit, cases, se.fit = TRUE)
  unname(plogis(z$fit + outer(z$se.fit, qnorm(c(0.025, 0.975)))))
}

firth <- function(label) {
  fit <- model(label, method = brglm2::brglmFit, type = "AS_mean", epsilon = 1e-13, maxit = 2000)
  c(labels(label), statistics(fit), list(band = band(fit)))
}

midpoint <- function(formula, back) {
  found <- MASS::dose.p(glm(formula, binomial, frame, control = exactly))
  list(value = back(found[[1]]), interval = back(found[[1]] + qnorm(c(0.025, 0.975)) * attr(found, "SE")[[1]]))
}

calibration <- function(fit) {
  h <- fitted(fit)
  group <- droplevels(cut(h, c(-Inf, unique(quantile(h, 1:9 / 10)), Inf)))
  n <- as.vector(table(group))
  observed <- as.vector(tapply(fit$y, group, sum))
  expected <- as.vector(tapply(h, group, sum))
  statistic <- sum((observed - expected)^2 / (expected * (1 - expected / n)))
  df <- length(n) - 2
  specificity <- mean(h[fit$y == 0] <= 0.5)
  list(
    weights = unname(coef(fit)), brier = mean((h - fit$y)^2), specificity = specificity,
    balancedAccuracy = (specificity + mean(h[fit$y == 1] > 0.5)) / 2,
    hosmerLemeshow = list(statistic = statistic, df = df, p = pchisq(statistic, df, lower.tail = FALSE)),
    groups = data.frame(rows = n, observed = observed / n, predicted = expected / n)
  )
}

discriminant <- function(label) {
  fit <- MASS::lda(x, frame[[label]], method = "mle")
  c(labels(label), list(means = unname(fit$means), probabilities = unname(predict(fit, x[1:10, ])$posterior)))
}

# glmnet's penalty is per row, and its multinomial and standardising conventions are ours.
penalised <- function(x, y, alpha, lambda, weights = rep(1, length(y)), ...) {
  family <- if (max(y) > 1) "multinomial" else "binomial"
  path <- c(100, 10, 1) * lambda / sum(weights)
  glmnet::glmnet(x, y, family, weights, alpha = alpha, lambda = path, thresh = 1e-22, maxit = 1e7, ...)
}

folds <- sample(rep(0:4, c(20, 22, 24, 26, 28)))
lambdas <- c(1, 12, 0.1)
crossValidation <- function(label, penalty, standardize) {
  y <- frame[[label]]
  scores <- sapply(lambdas, function(lambda) {
    p <- matrix(0, rows, max(y) + 1)
    for (fold in 0:4) {
      out <- folds == fold
      fit <- penalised(x[!out, ], y[!out], as.numeric(penalty == "l1"), lambda, standardize = standardize)
      found <- predict(fit, x[out, ], type = "response")
      p[out, ] <- if (max(y) > 1) found[, , 3] else cbind(1 - found[, 3], found[, 3])
    }
    losses <- -log(p[cbind(seq_len(rows), y + 1)])
    # As cv.glmnet has it.
    spread <- weighted.mean((tapply(losses, folds, mean) - mean(losses))^2, table(folds))
    c(mean(losses), sqrt(spread / 4), mean(max.col(p, "first") - 1 == y))
  })
  c(labels(label), list(
    settings = list(penalty = penalty, standardize = standardize),
    loss = scores[1, ], standardError = scores[2, ], accuracy = scores[3, ]
  ))
}

weighted <- function(label, classWeight, penalty) {
  y <- frame[[label]]
  each <- if (is.character(classWeight)) rows / (max(y) + 1) / as.vector(table(y)) else classWeight
  fit <- penalised(x, y, as.numeric(penalty == "l1"), 2, each[y + 1], standardize = FALSE)
  runs <- if (max(y) > 1) coef(fit) else list(coef(fit))
  c(labels(label), list(
    settings = list(classWeight = classWeight, penalty = penalty, lambda = 2),
    weights = unname(unlist(lapply(runs, function(run) run[, 3])))
  ))
}

plain <- model("y", control = exactly)
results <- list(
  x = unname(x), y = frame$y, cases = unname(model.matrix(~ age + dose + ward + rare, cases)[, -1]),
  limits = list(rare = limit("withRare"), baseline = limit("withoutA")),
  firth = lapply(c("y", "withRare", "old"), firth),
  band = band(plain),
  midpoints = list(plain = midpoint(y ~ dose, identity), log = midpoint(y ~ log(dose), exp)),
  calibration = list(
    smooth = calibration(plain), tied = calibration(glm(y ~ ward + rare, binomial, frame, control = exactly))
  ),
  discriminants = lapply(c("y", "grade"), discriminant),
  folds = folds, lambdas = lambdas,
  crossValidations = list(
    crossValidation("y", "l2", FALSE), crossValidation("y", "l1", TRUE), crossValidation("grade", "l2", TRUE)
  ),
  weighted = list(weighted("y", "balanced", "l2"), weighted("y", c(0.5, 4), "l1"), weighted("grade", "balanced", "l2"))
)
write_json(results, "statistics.json", digits = NA, auto_unbox = TRUE)
