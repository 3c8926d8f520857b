#pragma once

#include "core/support/matrix.hpp"

// Eigen compiles each expression afresh where it is written, and has no vector code for WebAssembly. Writing the
// commonest products once makes them both smaller and faster.
namespace logit::dense {

double dot(const double* a, const double* b, Eigen::Index count);
double dot(const Vector& a, const Vector& b);
double norm(const Vector& vector);

/** sum += factor · vector */
void add(double* sum, double factor, const double* vector, Eigen::Index count);
void add(Vector& sum, double factor, const Vector& vector);

/** A·v, where A is the first columns of the matrix, as many as v is long. */
Vector times(const Matrix& matrix, const Vector& vector);
/** Aᵀ·v, where A is the top left corner of the matrix: `columns` wide, and as high as v is long. */
Vector transposeTimes(const Matrix& matrix, Eigen::Index columns, const Vector& vector);

Vector zeros(Eigen::Index size);
Matrix zeros(Eigen::Index rows, Eigen::Index columns);
Vector unit(Eigen::Index size, Eigen::Index index);
/** The `size` entries from `first` on. */
Vector slice(const double* first, Eigen::Index size);
/** The largest size of an entry, or NaN if one is not finite. */
double largest(const double* values, Eigen::Index count);
double largest(const Vector& vector);

}  // namespace logit::dense
