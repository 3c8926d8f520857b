#pragma once

#include "core/exact/inference.hpp"

namespace logit {

/**
 * Firth's estimate (1993), which maximises ℓ + ½ ln det(XᵀWX). It is finite for any data of two classes, separated or
 * not. The design must be finished, and outlive it.
 */
class Firth : public Estimate {
 public:
  explicit Firth(const Design& design);

 private:
  Task<> run() override;
};

}  // namespace logit
