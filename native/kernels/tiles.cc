#include "tiles.h"

#include <immintrin.h>
#ifdef __linux__
#include <sys/syscall.h>
#include <unistd.h>
#endif

#include <algorithm>

#include "maths.h"
#include "product.h"

// Only reached once `suitsTiles` has found these.
#define ON_TILES [[gnu::target("amx-tile,amx-bf16,avx512f,avx512bw,avx512vl,avx512bf16")]]

namespace {

// A tile is 16 rows of 16 pairs. Two by two of them are summed at once.
constexpr int64_t kSide = 16, kDepth = 2 * kSide, kBlock = 2 * kSide;
constexpr int64_t kLeastSize = 64, kTaskColumns = 128;
// Linux lends the registers to a process only when asked.
constexpr int kRequestPermission = 0x1023, kTileData = 18;

int64_t countOf(int64_t size, int64_t each) { return (size + each - 1) / each; }

enum class Registers { kNone, kTiles, kVectors };

Registers findRegisters() {
#ifdef __AVX512F__
  if (!mayRound() || !__builtin_cpu_supports("avx512bf16")) return Registers::kNone;
#ifdef __linux__
  if (__builtin_cpu_supports("amx-bf16") && syscall(SYS_arch_prctl, kRequestPermission, kTileData) == 0) {
    return Registers::kTiles;
  }
#endif
  // Intel's vector registers gain nothing by the rounding.
  if (__builtin_cpu_is("amd")) return Registers::kVectors;
#endif
  return Registers::kNone;
}

Registers registers() {
  static const Registers found = findRegisters();
  return found;
}

// Up to 16 floats, then zeros.
ON_TILES inline __m512 load(const float* data, int64_t count) {
  return _mm512_maskz_loadu_ps((1u << std::clamp<int64_t>(count, 0, kSide)) - 1, data);
}

ON_TILES inline void transpose(__m512i (&rows)[kSide]) {
  const __m512i low = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  const __m512i high = _mm512_add_epi32(low, _mm512_set1_epi32(8));
#pragma GCC unroll 4
  for (int round = 0; round < 4; round++) {
    __m512i next[kSide];
    for (int i = 0; i < 8; i++) {
      next[2 * i] = _mm512_permutex2var_epi32(rows[i], low, rows[i + 8]);
      next[2 * i + 1] = _mm512_permutex2var_epi32(rows[i], high, rows[i + 8]);
    }
    for (int i = 0; i < kSide; i++) rows[i] = next[i];
  }
}

// A left tile has a row of pairs for each row of `x`, and a right one has a column.
ON_TILES void cut(const Matrix& x, int64_t row, int64_t column, bool isLeft, void* tile) {
  __m512i rows[kSide];
  const int64_t height = x.rows - row, depth = x.columns - column;
  const float* corner = x.data + row * x.rowStride + column * x.columnStride;
  const bool alongRows = x.columnStride == 1;
  for (int i = 0; i < kSide; i++) {
    if (alongRows) {
      const int64_t count = i < height ? depth : 0;
      const float* from = corner + i * x.rowStride;
      __builtin_prefetch(from + 2 * kDepth), __builtin_prefetch(from + 2 * kDepth + kSide);
      rows[i] = (__m512i)_mm512_cvtne2ps_pbh(load(from + kSide, count - kSide), load(from, count));
    } else {
      __m512i halves[2];
      for (int k = 2 * i; k < 2 * i + 2; k++) {
        __builtin_prefetch(corner + (k + kDepth) * x.columnStride, 0, 2);
        const __m512 values = load(corner + k * x.columnStride, k < depth ? height : 0);
        halves[k % 2] = _mm512_cvtepu16_epi32((__m256i)_mm512_cvtneps_pbh(values));
      }
      rows[i] = _mm512_or_si512(halves[0], _mm512_slli_epi32(halves[1], 16));
    }
  }
  if (alongRows != isLeft) transpose(rows);
  for (int i = 0; i < kSide; i++) _mm512_store_si512(static_cast<__m512i*>(tile) + i, rows[i]);
}

// The build for Windows does without the tile registers, which only servers' processors have.
#ifdef __linux__
ON_TILES void configure() {
  struct alignas(64) {
    uint8_t palette = 1, unused[15] = {};
    uint16_t bytes[16] = {64, 64, 64, 64, 64, 64, 64, 64};
    uint8_t rows[16] = {16, 16, 16, 16, 16, 16, 16, 16};
  } static const shapes;
  _tile_loadconfig(&shapes);
}

// Each factor gives two tiles for each step of `depth`. The lower half is left out where the result has no such rows.
ON_TILES void sumBlock(const char* a, const char* b, int64_t depth, bool lower, float (&sums)[kBlock][kBlock]) {
  // The compiler does not know that a tile load reads memory.
  asm volatile("" ::: "memory");
  _tile_zero(0);
  _tile_zero(1);
  _tile_zero(2);
  _tile_zero(3);
  for (; depth > 0; depth--, a += 2048, b += 2048) {
    _tile_loadd(4, a, 64);
    _tile_stream_loadd(6, b, 64);
    _tile_dpbf16ps(0, 4, 6);
    _tile_stream_loadd(7, b + 1024, 64);
    _tile_dpbf16ps(1, 4, 7);
    if (!lower) continue;
    _tile_loadd(5, a + 1024, 64);
    _tile_dpbf16ps(2, 5, 6);
    _tile_dpbf16ps(3, 5, 7);
  }
  _tile_stored(0, &sums[0][0], sizeof sums[0]);
  _tile_stored(1, &sums[0][kSide], sizeof sums[0]);
  if (!lower) return;
  _tile_stored(2, &sums[kSide][0], sizeof sums[0]);
  _tile_stored(3, &sums[kSide][kSide], sizeof sums[0]);
}
#endif

// The same for some rows of a block, on vector registers.
template <int Rows>
ON_TILES void sumRows(const char* a, const char* b, int64_t depth, int64_t row, float (&sums)[kBlock][kBlock]) {
  __m512 totals[Rows][2] = {};
  for (a += 64 * row; depth > 0; depth--, a += 2048, b += 2048) {
#pragma GCC unroll 2
    for (int k = 0; k < kSide; k++) {
      const __m512bh right[2] = {(__m512bh)_mm512_load_si512(b + 64 * k), (__m512bh)_mm512_load_si512(b + 1024 + 64 * k)};
#pragma GCC unroll 8
      for (int r = 0; r < Rows; r++) {
        const auto left = (__m512bh)_mm512_set1_epi32(*reinterpret_cast<const int*>(a + 64 * r + 4 * k));
        for (int v = 0; v < 2; v++) totals[r][v] = _mm512_dpbf16_ps(totals[r][v], left, right[v]);
      }
    }
  }
#pragma GCC unroll 8
  for (int r = 0; r < Rows; r++) {
    for (int v = 0; v < 2; v++) _mm512_store_ps(&sums[row + r][v * kSide], totals[r][v]);
  }
}

void sumOnVectors(const char* a, const char* b, int64_t depth, int64_t height, float (&sums)[kBlock][kBlock]) {
  int64_t row = 0;
  for (; height - row > 4; row += 8) sumRows<8>(a, b, depth, row, sums);
  if (row < height) sumRows<4>(a, b, depth, row, sums);
}

}  // namespace

bool suitsTiles(const Matrix& b) {
  return registers() != Registers::kNone && b.rows >= kLeastSize && b.columns >= kLeastSize;
}

Tiles Tiles::left(const Matrix& a) { return {a, true}; }
Tiles Tiles::right(const Matrix& b) { return {b.transposed(), false}; }

Tiles::Tiles(const Matrix& x, bool isLeft) : length_(x.rows), depth_(countOf(x.columns, kDepth)) {
  const int64_t count = 2 * countOf(x.rows, kBlock);
  tiles_.reset(new Tile[count * depth_]);
  // In the order of the memory that is read.
  for (int64_t at = 0; at < count * depth_; at++) {
    const int64_t i = x.columnStride == 1 ? at / depth_ : at % count, k = x.columnStride == 1 ? at % depth_ : at / count;
    cut(x, i * kSide, k * kDepth, isLeft, &tiles_[(i / 2 * depth_ + k) * 2 + i % 2]);
  }
}

void Tiles::multiply(const Tiles& right, const float* bias, float* out, int64_t stride) const {
#ifdef __linux__
  const bool onTiles = registers() == Registers::kTiles;
  if (onTiles) configure();
#endif
  alignas(64) float sums[kBlock][kBlock];
  const auto strip = [&](const Tiles& factor, int64_t at) {
    return reinterpret_cast<const char*>(&factor.tiles_[at / kSide * depth_]);
  };
  for (int64_t row = 0; row < length_; row += kBlock) {
    for (int64_t column = 0; column < right.length_; column += kBlock) {
      const int64_t height = std::min(kBlock, length_ - row), width = std::min(kBlock, right.length_ - column);
      float* corner = out + row * stride + column;
      for (int64_t i = 0; i < height; i++) {
        __builtin_prefetch(corner + i * stride, 1, 2), __builtin_prefetch(corner + i * stride + kSide, 1, 2);
      }
#ifdef __linux__
      if (onTiles) sumBlock(strip(*this, row), strip(right, column), depth_, height > kSide, sums);
      else
#endif
        sumOnVectors(strip(*this, row), strip(right, column), depth_, height, sums);
      for (int64_t i = 0; i < height; i++) {
        for (int64_t j = 0; j < width; j++) corner[i * stride + j] = sums[i][j] + (bias ? bias[column + j] : 0);
      }
    }
  }
}

void multiplyOnTiles(const Matrix& a, const Matrix& b, const float* bias, float* out) {
  const Tiles left = Tiles::left(a);
  inParallel(countOf(b.columns, kTaskColumns), [&](int64_t task) {
    const int64_t first = task * kTaskColumns, width = std::min(kTaskColumns, b.columns - first);
    left.multiply(Tiles::right(b.part(0, b.rows, first, width)), bias ? bias + first : nullptr, out + first, b.columns);
  });
}
