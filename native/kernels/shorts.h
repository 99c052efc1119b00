// Matrix products whose factors are rounded to 12-bit integers, with a scale for each line. AVX2 multiplies twice as
// many of those at once as it does floats.
#pragma once

struct Matrix;

// Whether AVX2 is this processor's widest, and the factors are large enough to repay their rounding.
bool suitsShorts(const Matrix& a, const Matrix& b);

// As `multiply`.
void multiplyShorts(const Matrix& a, const Matrix& b, const float* bias, float* out);
