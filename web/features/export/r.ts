import { DATA_FILE, factsOf, joinLines, type Subject } from './script.ts';

/** A script that finds the optimum: by `glm` where it can, and else by glmnet. */
export function rScript(subject: Subject): string {
  const { n, degree, rows, columns, names, lambda, l1, l2, sum, softmax, standardize } = factsOf(subject);
  const plain = !(l1 || l2 || softmax);
  const scales = standardize || !(l1 || l2);
  const penalty = l1 ? ' + lambda * sum(abs(theta[-1, ]))' : l2 ? ' + lambda / 2 * sum(theta[-1, ]^2)' : '';
  return joinLines(
    '# Logistic regression from Logit Lab: the exact optimum',
    !plain && 'suppressMessages(library(glmnet))  # install.packages("glmnet")',
    '',
    columns,
    `data <- as.matrix(read.csv(header = FALSE, ${rows ? `text = "\n${rows.join('\n')}\n"` : `"${DATA_FILE}"`}))`,
    subject.heldOut !== null && 'data <- data[data[, ncol(data)] == 0, ]  # train on the others',
    `terms <- c(${names})
X <- data[, 1:${n}, drop = FALSE]
y <- data[, ${n + 1}]
m <- length(y)`,
    degree > 1 &&
      `
# Every product of features, up to degree ${degree}
factors <- lapply(1:${degree}, function(d) combn(${n - 1} + d, d, function(k) k - 0:(d - 1), simplify = FALSE))
X <- sapply(unlist(factors, recursive = FALSE), function(j) apply(X[, j, drop = FALSE], 1, prod))`,
    plain
      ? `
colnames(X) <- terms[-1]
model <- glm(y ~ X, family = binomial, control = list(epsilon = 1e-14, maxit = 100))
print(summary(model))
theta <- matrix(replace(coef(model), is.na(coef(model)), 0))  # NA marks a term that adds nothing
loss <- deviance(model) / 2${sum ? '' : ' / m'}`
      : [
          '',
          standardize
            ? '# Standardise'
            : `# ${scales ? 'Standardising' : 'Centring'} helps the solver, and does not move this optimum`,
          'centre <- apply(X, 2, mean)',
          'X <- sweep(X, 2, centre)',
          scales && 'spread <- sqrt(colMeans(X^2))\nspread[spread == 0] <- 1\nX <- sweep(X, 2, spread, "/")',
          `
lambda <- ${lambda}
Y <- diag(${subject.classCount})[y + 1, ]
# glmnet needs two columns, so it gets a spare one. Its lambda is ours over m.
precise <- list(thresh = 1e-24, maxit = 1e7)
if (packageVersion("glmnet") >= "5.0") precise <- list(control = precise)
model <- do.call(glmnet, c(precise, list(x = cbind(X, 0), y = Y, family = "${softmax ? 'multinomial' : 'binomial'}",
                                         alpha = ${l1 ? 1 : 0}, lambda = lambda / m, standardize = FALSE)))
theta <- head(${softmax ? 'sapply(coef(model), as.vector)' : 'as.matrix(coef(model))'}, -1)
z <- ${softmax ? 'cbind(1, X) %*% theta' : 'cbind(0, cbind(1, X) %*% theta)'}
z <- z - apply(z, 1, max)
loss <- (sum(log(rowSums(exp(z))) - rowSums(z * Y))${penalty})${sum ? '' : ' / m'}

# Back to the data's own units`,
          scales && 'theta[-1, ] <- theta[-1, ] / spread',
          'theta[1, ] <- theta[1, ] - centre %*% theta[-1, , drop = FALSE]',
          softmax &&
            `${l1 ? 'theta[1, ] <- theta[1, ] - mean(theta[1, ])' : 'theta <- theta - rowMeans(theta)'}  # adding the same to every class changes nothing`,
        ],
    `
dimnames(theta) <- list(terms, NULL)
cat("loss", format(loss, digits = 12), "\\n")
print(theta, digits = 12)
`,
  );
}
