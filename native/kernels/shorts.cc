#include "shorts.h"

#include <immintrin.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "maths.h"
#include "product.h"

// Only reached once `suitsShorts` has found it.
#define ON_AVX2 [[gnu::target("avx2,fma")]]

namespace {

// A sum of kDepth products of two such integers fits in 32 bits.
constexpr int kLargest = 2047;
constexpr int64_t kDepth = 512;
static_assert(kDepth * kLargest * kLargest <= INT32_MAX);

// A tile of kRows by kColumns of the result stays in registers.
constexpr int kLanes = 8, kRows = 6, kColumns = 2 * kLanes;
// A factor is rounded kLanes lines by kStep numbers at a time.
constexpr int kStep = 2 * kLanes;
constexpr int64_t kLeastSize = 96, kTaskRows = 200 * kRows, kTaskColumns = 8 * kColumns;

int64_t countOf(int64_t size, int64_t each) { return (size + each - 1) / each; }

ON_AVX2 inline __m256i firstLanes(int count) {
  return _mm256_cmpgt_epi32(_mm256_set1_epi32(count), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
}

// Up to kLanes floats, then zeros.
ON_AVX2 inline __m256 load(const float* data, int count) {
  return count >= kLanes ? _mm256_loadu_ps(data) : _mm256_maskload_ps(data, firstLanes(count));
}

ON_AVX2 inline void transpose(__m256i (&rows)[kLanes]) {
  __m256i pairs[kLanes], fours[kLanes];
  for (int i = 0; i < kLanes; i += 2) {
    pairs[i] = _mm256_unpacklo_epi32(rows[i], rows[i + 1]);
    pairs[i + 1] = _mm256_unpackhi_epi32(rows[i], rows[i + 1]);
  }
  for (int i : {0, 1, 4, 5}) {
    fours[i + i % 2] = _mm256_unpacklo_epi64(pairs[i], pairs[i + 2]);
    fours[i + i % 2 + 1] = _mm256_unpackhi_epi64(pairs[i], pairs[i + 2]);
  }
  for (int i = 0; i < 4; i++) {
    rows[i] = _mm256_permute2x128_si256(fours[i], fours[i + 4], 0x20);
    rows[i + 4] = _mm256_permute2x128_si256(fours[i], fours[i + 4], 0x31);
  }
}

// The largest size in each row. Compared as integers, a NaN is larger than any number, so it reaches the result.
ON_AVX2 void findLargest(const Matrix& x, float* largest) {
  typedef int32_t Bits __attribute__((may_alias));
  const Bits* bits = reinterpret_cast<const Bits*>(x.data);
  Bits* __restrict most = reinterpret_cast<Bits*>(largest);
  const int64_t rows = x.rows, columns = x.columns, rowStride = x.rowStride, columnStride = x.columnStride;
  if (columnStride == 1) {
    for (int64_t i = 0; i < rows; i++) {
      int32_t found = 0;
      for (int64_t k = 0; k < columns; k++) found = std::max(found, bits[i * rowStride + k] & INT32_MAX);
      most[i] = found;
    }
    return;
  }
  for (int64_t k = 0; k < columns; k++) {
    for (int64_t i = 0; i < rows; i++) most[i] = std::max<int32_t>(most[i], bits[k * columnStride + i] & INT32_MAX);
  }
}

// The rows of `x`, at most kDepth long, in strips of `Width`. A strip has a pair of each row's numbers, then the next pair.
template <int Width>
class Strips {
 public:
  ON_AVX2 explicit Strips(const Matrix& x)
      : lines(x.rows), pairs(countOf(x.columns, 2)), stride_(countOf(x.columns, kStep) * kLanes * Width + kColumns) {
    const int64_t count = countOf(lines, Width), padded = count * Width + kLanes;
    numbers_.reset(static_cast<int32_t*>(_mm_malloc(sizeof(int32_t) * count * stride_, 64)));
    scales_ = std::make_unique<float[]>(2 * padded);
    float* inverses = &scales_[padded];
    findLargest(x, scales_.get());
    for (int64_t i = 0; i < lines; i++) {
      inverses[i] = kLargest / std::max(scales_[i], 1e-30f);
      scales_[i] /= kLargest;
    }
    // In the order of the memory that is read.
    constexpr int kTaken = std::min(Width, kLanes);
    if (x.columnStride == 1) {
      for (int64_t line = 0; line < count * Width; line += kTaken) {
        for (int64_t k = 0; k < x.columns; k += kStep) round(x, line, k, inverses + line);
      }
    } else {
      for (int64_t k = 0; k < x.columns; k += kStep) {
        for (int64_t line = 0; line < count * Width; line += kTaken) round(x, line, k, inverses + line);
      }
    }
  }

  const int32_t* strip(int64_t line) const { return &numbers_[line / Width * stride_]; }
  const float* scales(int64_t line) const { return &scales_[line]; }

  const int64_t lines, pairs;

 private:
  [[gnu::always_inline]] ON_AVX2 void round(const Matrix& x, int64_t line, int64_t k, const float* inverses) {
    const int height = std::min<int64_t>(x.rows - line, kLanes), depth = std::min<int64_t>(x.columns - k, kStep);
    const float* corner = x.data + line * x.rowStride + k * x.columnStride;
    __m256i rounded[kLanes];
    if (x.columnStride == 1) {
      for (int i = 0; i < kLanes; i++) {
        const int count = i < height ? depth : 0;
        const __m256 inverse = _mm256_set1_ps(inverses[i]);
        const __m256i low = _mm256_cvtps_epi32(load(corner + i * x.rowStride, count) * inverse);
        const __m256i high = _mm256_cvtps_epi32(load(corner + i * x.rowStride + kLanes, count - kLanes) * inverse);
        rounded[i] = _mm256_permute4x64_epi64(_mm256_packs_epi32(low, high), 0xd8);
      }
      transpose(rounded);
    } else {
      const __m256 inverse = _mm256_loadu_ps(inverses);
      for (int i = 0; i < kStep; i += 2) {
        const __m256i even = _mm256_cvtps_epi32(load(corner + i * x.columnStride, i < depth ? height : 0) * inverse);
        const __m256i odd = _mm256_cvtps_epi32(load(corner + (i + 1) * x.columnStride, i + 1 < depth ? height : 0) * inverse);
        rounded[i / 2] = _mm256_blend_epi16(even, _mm256_slli_epi32(odd, 16), 0xaa);
      }
    }
    // In a strip narrower than a vector, each store's end is overwritten by the next, or falls in the padding.
    int32_t* to = &numbers_[line / Width * stride_ + k / 2 * Width + line % Width];
    for (int i = 0; i < kLanes; i++) _mm256_storeu_si256(reinterpret_cast<__m256i*>(to + i * Width), rounded[i]);
  }

  const int64_t stride_;
  std::unique_ptr<int32_t[], void (*)(void*)> numbers_{nullptr, _mm_free};
  std::unique_ptr<float[]> scales_;
};

using Left = Strips<kRows>;
using Right = Strips<kColumns>;

ON_AVX2 void tile(const Left& left, int64_t row, const Right& right, int64_t column, const Target& target) {
  __m256i sums[kRows][2] = {};
  const int32_t* a = left.strip(row);
  const __m256i* b = reinterpret_cast<const __m256i*>(right.strip(column));
  const int height = std::min<int64_t>(kRows, left.lines - row), width = std::min<int64_t>(kColumns, right.lines - column);
  for (int r = 0; r < height; r++) __builtin_prefetch(target.out + (row + r) * target.stride + column + kLanes, 1);
#pragma GCC unroll 2
  for (int64_t k = left.pairs; k > 0; k--, a += kRows, b += 2) {
#pragma GCC unroll 8
    for (int r = 0; r < kRows; r++) {
      const __m256i pair = _mm256_set1_epi32(a[r]);
      // Left to itself, the compiler adds into another register and copies the sum back.
      for (int v = 0; v < 2; v++) asm volatile("vpaddd %1, %0, %0" : "+x"(sums[r][v]) : "x"(_mm256_madd_epi16(pair, b[v])));
    }
  }
#pragma GCC unroll 8
  for (int r = 0; r < kRows; r++) {
    if (r >= height) break;
    for (int v = 0; v < 2; v++) {
      const int64_t at = column + v * kLanes;
      const int count = width - v * kLanes;
      __m256 sum = _mm256_cvtepi32_ps(sums[r][v]) * *left.scales(row + r) * _mm256_loadu_ps(right.scales(at));
      if (target.addend) sum += load(target.addend + (row + r) * target.addendStride + at, count);
      float* out = target.out + (row + r) * target.stride + at;
      if (count >= kLanes) _mm256_storeu_ps(out, sum);
      else _mm256_maskstore_ps(out, firstLanes(count), sum);
    }
  }
}

}  // namespace

bool suitsShorts(const Matrix& a, const Matrix& b) {
#if defined(__AVX2__) && !defined(__AVX512F__)
  return mayRound() && std::min({a.rows, b.rows, b.columns}) >= kLeastSize;
#else
  return false;
#endif
}

void multiplyShorts(const Matrix& a, const Matrix& b, const float* bias, float* out) {
  const int64_t steps = countOf(a.columns, kDepth), depth = countOf(a.columns, steps * kStep) * kStep;
  const int64_t down = countOf(a.rows, kTaskRows), across = countOf(b.columns, kTaskColumns);
  std::vector<std::optional<Left>> lefts(down * steps);
  inParallel(down * steps, [&](int64_t at) {
    const int64_t row = at / steps * kTaskRows, k = at % steps * depth;
    lefts[at].emplace(a.part(row, std::min(kTaskRows, a.rows - row), k, std::min(depth, a.columns - k)));
  });
  inParallel(down * across, [&](int64_t task) {
    const int64_t first = task % across * kTaskColumns, width = std::min(kTaskColumns, b.columns - first);
    float* corner = out + task / across * kTaskRows * b.columns + first;
    for (int64_t step = 0, k = 0; step < steps; step++, k += depth) {
      const Left& left = *lefts[task / across * steps + step];
      const Right right(b.part(k, std::min(depth, b.rows - k), first, width).transposed());
      const Target target = step ? Target{corner, b.columns, corner, b.columns}
                                 : Target{corner, b.columns, bias ? bias + first : nullptr, 0};
      for (int64_t row = 0; row < left.lines; row += kRows) {
        for (int64_t column = 0; column < width; column += kColumns) tile(left, row, right, column, target);
      }
    }
  });
}
