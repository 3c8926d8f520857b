#include "core/kernel/dense.hpp"

#include "core/kernel/simd.hpp"

namespace logit::dense {

using Eigen::Index;

double dot(const double* a, const double* b, Index count) {
  simd::Pair first{};
  simd::Pair second{};
  Index i = 0;
  for (; i + 4 <= count; i += 4) {
    first += simd::load(a + i) * simd::load(b + i);
    second += simd::load(a + i + 2) * simd::load(b + i + 2);
  }
  double sum = simd::total(first + second);
  for (; i < count; ++i) sum += a[i] * b[i];
  return sum;
}

double dot(const Vector& a, const Vector& b) { return dot(a.data(), b.data(), a.size()); }

double norm(const Vector& vector) { return std::sqrt(dot(vector, vector)); }

void add(double* sum, double factor, const double* vector, Index count) {
  Index i = 0;
  for (; i + 2 <= count; i += 2) simd::store(sum + i, simd::load(sum + i) + factor * simd::load(vector + i));
  if (i < count) sum[i] += factor * vector[i];
}

void add(Vector& sum, double factor, const Vector& vector) { add(sum.data(), factor, vector.data(), vector.size()); }

Vector times(const Matrix& matrix, const Vector& vector) {
  Vector result = zeros(matrix.rows());
  for (Index j = 0; j < vector.size(); ++j) {
    // Many of the vectors are nearly all zeros.
    if (vector[j] != 0) add(result.data(), vector[j], &matrix(0, j), matrix.rows());
  }
  return result;
}

Vector transposeTimes(const Matrix& matrix, Index columns, const Vector& vector) {
  Vector result = zeros(columns);
  for (Index j = 0; j < columns; ++j) result[j] = dot(&matrix(0, j), vector.data(), vector.size());
  return result;
}

Vector unit(Index size, Index index) {
  Vector result = zeros(size);
  result[index] = 1;
  return result;
}

Vector zeros(Index size) { return Vector::Zero(size); }
Matrix zeros(Index rows, Index columns) { return Matrix::Zero(rows, columns); }
Vector slice(const double* first, Index size) { return Eigen::Map<const Vector>(first, size); }

double largest(const double* values, Index count) {
  simd::Pair most{};
  // 0 · x is 0 unless x is infinite or NaN.
  simd::Pair poison{};
  const auto take = [&](simd::Pair a, simd::Pair b) {
    most = simd::max(most, simd::max(simd::max(a, -a), simd::max(b, -b)));
    poison += 0.0 * a + 0.0 * b;
  };
  Index i = 0;
  for (; i + 4 <= count; i += 4) take(simd::load(values + i), simd::load(values + i + 2));
  for (; i < count; ++i) take(simd::both(values[i]), simd::Pair{});
  return std::max(most[0], most[1]) + simd::total(poison);
}

double largest(const Vector& vector) { return largest(vector.data(), vector.size()); }

}  // namespace logit::dense
