// Matrix products. TensorFlow's own repacks its weights at every call, which is most of the work of an LSTM step.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "op.h"
#include "tiles.h"

struct Matrix {
  const float* data;
  int64_t rows, columns, rowStride, columnStride;

  Matrix(const float* data, int64_t rows, int64_t columns, int64_t rowStride, int64_t columnStride = 1)
      : data(data), rows(rows), columns(columns), rowStride(rowStride), columnStride(columnStride) {}
  Matrix(const Floats& tensor) : Matrix(tensor.data, tensor.rows, tensor.columns, tensor.columns) {}

  Matrix transposed() const { return {data, columns, rows, columnStride, rowStride}; }
  Matrix part(int64_t row, int64_t height, int64_t column, int64_t width) const {
    return {data + row * rowStride + column * columnStride, height, width, rowStride, columnStride};
  }
};

// Where a product goes, and what is added to it: nothing, a bias (stride 0) or an earlier part of the same product.
struct Target {
  float* out;
  int64_t stride;
  const float* addend;
  int64_t addendStride;
};

// Unless UNDERSTUDY_FULL_PRECISION is set, the factors of large products are rounded where that is faster.
bool mayRound();

// out = a * b + bias on all threads, where out is dense and the bias, one row, may be null.
void multiply(const Matrix& a, const Matrix& b, const float* bias, float* out);

// The right-hand side of many small products on one thread.
class PackedMatrix {
 public:
  explicit PackedMatrix(const Matrix& b);
  // out = a * b
  void multiply(const Matrix& a, float* out) const;

 private:
  int64_t rows_, columns_;
  std::unique_ptr<float[], void (*)(void*)> panels_;
  std::optional<Tiles> tiles_;
};
