# Runs script.R in each folder given, with no variables or packages left from another.
# Leaves its output and its result there.
local({
  options(warn = 1)
  attached <- search()
  for (folder in commandArgs(trailingOnly = TRUE)) {
    setwd(folder)
    file.create("result")
    output <- file("output", "w")
    sink(output)
    sink(output, type = "message")
    try({
      source("script.R", print.eval = TRUE)
      writeLines(sprintf("%.17g", c(loss, theta)), "result")
    })
    sink(type = "message")
    sink()
    close(output)
    rm(list = ls(globalenv()), envir = globalenv())
    for (package in setdiff(search(), attached)) detach(package, character.only = TRUE)
  }
})
