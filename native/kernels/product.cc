#include "product.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "maths.h"
#include "shorts.h"

namespace {

// A tile of kRows by kVectors stays in registers.
#if defined(__AVX512F__)
constexpr int kLanes = 16, kVectors = 4;
#elif defined(__AVX2__)
constexpr int kLanes = 8, kVectors = 2;
#else
constexpr int kLanes = 4, kVectors = 2;
#endif
constexpr int kRows = 6, kPanel = kLanes * kVectors;
// A task's block of the result, and how much of the shared dimension it takes at a time, to stay in the cache.
constexpr int64_t kBlockRows = 200 * kRows, kBlockColumns = 128, kDepth = 256;

typedef float Vector __attribute__((vector_size(4 * kLanes), aligned(4), may_alias));

// How many rows of a panel are asked for before they are needed.
constexpr int kAhead = 8;

[[gnu::always_inline]] inline void prefetch(const float* data, int count) {
  for (int i = 0; i < count; i += 16) __builtin_prefetch(data + i);
}

// Copies up to kPanel columns, so that their rows follow each other, padded with zeros.
void pack(const Matrix& b, float* panel) {
  if (b.columns < kPanel) std::fill_n(panel, b.rows * kPanel, 0.f);
  if (b.columnStride == 1) {
    for (int64_t k = 0; k < b.rows; k++) {
      prefetch(b.data + (k + kAhead) * b.rowStride, kPanel);
      if (b.columns == kPanel) std::memcpy(panel + k * kPanel, b.data + k * b.rowStride, sizeof(float) * kPanel);
      else std::copy_n(b.data + k * b.rowStride, b.columns, panel + k * kPanel);
    }
    return;
  }
  // A transposed matrix: four by four at a time, then the edges.
  const int64_t rows = b.rows & ~3, columns = b.columns & ~3;
  for (int64_t j = 0; j < columns; j += 4) {
    for (int64_t k = 0; k < rows; k += 4) {
      __m128 q[4];
      for (int i = 0; i < 4; i++) q[i] = _mm_loadu_ps(b.data + (j + i) * b.columnStride + k);
      _MM_TRANSPOSE4_PS(q[0], q[1], q[2], q[3]);
      for (int i = 0; i < 4; i++) _mm_storeu_ps(panel + (k + i) * kPanel + j, q[i]);
    }
  }
  for (int64_t j = 0; j < b.columns; j++) {
    for (int64_t k = j < columns ? rows : 0; k < b.rows; k++) panel[k * kPanel + j] = b.data[j * b.columnStride + k];
  }
}

template <int Rows, int Vectors>
void tile(const Matrix& a, int64_t row, const float* panel, int width, const Target& target) {
  Vector sums[Rows][Vectors] = {};
  const float* left = a.data + row * a.rowStride;
  const int64_t rowStride = a.rowStride, columnStride = a.columnStride;
  for (int r = 0; r < Rows; r++) prefetch(target.out + (row + r) * target.stride, Vectors * kLanes);
  for (int64_t k = a.columns; k > 0; k--, left += columnStride, panel += kPanel) {
    prefetch(panel + kAhead * kPanel, Vectors * kLanes);
    prefetch(left + kAhead * columnStride, 1);
#pragma GCC unroll 8
    for (int r = 0; r < Rows; r++) {
#pragma GCC unroll 4
      for (int v = 0; v < Vectors; v++) sums[r][v] += left[r * rowStride] * reinterpret_cast<const Vector*>(panel)[v];
    }
  }
#pragma GCC unroll 8
  for (int r = 0; r < Rows; r++) {
    float* out = target.out + (row + r) * target.stride;
    const float* addend = target.addend ? target.addend + (row + r) * target.addendStride : nullptr;
#pragma GCC unroll 4
    for (int v = 0; v < Vectors; v++) {
      if (v < Vectors - 1 || width == Vectors * kLanes) {
        reinterpret_cast<Vector*>(out)[v] = addend ? sums[r][v] + reinterpret_cast<const Vector*>(addend)[v] : sums[r][v];
      } else {
        float edge[kLanes];
        *reinterpret_cast<Vector*>(edge) = sums[r][v];
        for (int j = v * kLanes; j < width; j++) out[j] = edge[j - v * kLanes] + (addend ? addend[j] : 0);
      }
    }
  }
}

template <int Rows = kRows, int Vectors = kVectors>
void multiplyPanel(const Matrix& a, const float* panel, int width, const Target& target, int64_t row = 0) {
  if constexpr (Vectors > 1) {
    if (width <= (Vectors - 1) * kLanes) return multiplyPanel<Rows, Vectors - 1>(a, panel, width, target, row);
  }
  for (; row + Rows <= a.rows; row += Rows) tile<Rows, Vectors>(a, row, panel, width, target);
  if constexpr (Rows > 1) {
    if (row < a.rows) multiplyPanel<Rows - 1, Vectors>(a, panel, width, target, row);
  }
}

}  // namespace

bool mayRound() {
  static const bool may = !std::getenv("UNDERSTUDY_FULL_PRECISION");
  return may;
}

void multiply(const Matrix& a, const Matrix& b, const float* bias, float* out) {
  require(a.columns == b.rows && a.columns > 0, "the shapes of a product do not match");
  if (suitsTiles(b)) return multiplyOnTiles(a, b, bias, out);
  if (suitsShorts(a, b)) return multiplyShorts(a, b, bias, out);
  const int64_t across = (b.columns + kBlockColumns - 1) / kBlockColumns;
  // A narrow result is cut into thinner blocks, so that there is work for several threads.
  const int64_t blockRows = across >= 4 ? kBlockRows : std::min(kBlockRows, (a.rows / (2 * kRows) + 1) * kRows);
  inParallel((a.rows + blockRows - 1) / blockRows * across, [&](int64_t block) {
    alignas(64) float panel[kDepth * kPanel];
    const int64_t row = block / across * blockRows, height = std::min(blockRows, a.rows - row);
    const int64_t first = block % across * kBlockColumns, last = std::min(first + kBlockColumns, b.columns);
    for (int64_t k = 0; k < a.columns; k += kDepth) {
      const int64_t depth = std::min(kDepth, a.columns - k);
      for (int64_t column = first; column < last; column += kPanel) {
        const int width = std::min<int64_t>(kPanel, last - column);
        float* corner = out + row * b.columns + column;
        const Target target = k ? Target{corner, b.columns, corner, b.columns}
                                : Target{corner, b.columns, bias ? bias + column : nullptr, 0};
        pack(b.part(k, depth, column, width), panel);
        multiplyPanel(a.part(row, height, k, depth), panel, width, target);
      }
    }
  });
}

PackedMatrix::PackedMatrix(const Matrix& b) : rows_(b.rows), columns_(b.columns), panels_(nullptr, _mm_free) {
  if (suitsTiles(b)) {
    tiles_ = Tiles::right(b);
    return;
  }
  const size_t bytes = sizeof(float) * rows_ * (columns_ + kPanel);
  panels_.reset(static_cast<float*>(_mm_malloc(bytes, 64)));
  for (int64_t column = 0; column < columns_; column += kPanel) {
    pack(b.part(0, rows_, column, std::min<int64_t>(kPanel, columns_ - column)), &panels_[column * rows_]);
  }
}

void PackedMatrix::multiply(const Matrix& a, float* out) const {
  if (tiles_) return Tiles::left(a).multiply(*tiles_, nullptr, out, columns_);
  for (int64_t column = 0; column < columns_; column += kPanel) {
    const int width = std::min<int64_t>(kPanel, columns_ - column);
    multiplyPanel(a, &panels_[column * rows_], width, {out + column, columns_, nullptr, 0});
  }
}
