// Scalar functions without branches or library calls, so that the compiler turns loops over them into vector code.
#pragma once

#include <xmmintrin.h>

#include <cstdint>

// exp(x) = 2^n * exp(r) with |r| <= ln(2) / 2, and exp(r) by its Taylor series. Relative error under 3e-7.
inline float exponential(float x) {
  x = x < -60.f ? -60.f : x;
  x = x > 60.f ? 60.f : x;
  const int32_t biased = static_cast<int32_t>(x * 1.44269504f + 127.5f);
  const float n = static_cast<float>(biased - 127);
  const float r = x - n * 0.693359375f + n * 2.12194440e-4f;
  const float series = 1 + r * (1 + r * (1.f / 2 + r * (1.f / 6 + r * (1.f / 24 + r * (1.f / 120 + r * (1.f / 720))))));
  return series * __builtin_bit_cast(float, biased << 23);
}

inline float sigmoid(float x) { return 1 / (1 + exponential(-x)); }

inline float hyperbolicTangent(float x) { return 2 * sigmoid(2 * x) - 1; }

inline void addScaled(float* __restrict to, const float* __restrict from, float scale, int64_t count) {
  for (int64_t i = 0; i < count; i++) to[i] += scale * from[i];
}

inline float dot(const float* a, const float* b, int64_t count) {
  float sum = 0;
#pragma omp simd reduction(+ : sum)
  for (int64_t i = 0; i < count; i++) sum += a[i] * b[i];
  return sum;
}

// Spreads the bits of a counter: a random number that needs no state.
inline uint32_t scramble(uint32_t x) {
  x = (x ^ (x >> 16)) * 0x85ebca6bu;
  x = (x ^ (x >> 13)) * 0xc2b2ae35u;
  return x ^ (x >> 16);
}

// Runs task(0 .. count - 1) on all threads. Tasks write apart from each other, so the number of threads changes no
// result. Subnormal numbers, which are slow, are zero in every thread alike.
template <typename Task>
void inParallel(int64_t count, const Task& task) {
#pragma omp parallel for schedule(dynamic) if (count > 1)
  for (int64_t index = 0; index < count; index++) {
    constexpr unsigned kFlushSubnormals = 0x8040;
    const unsigned before = _mm_getcsr();
    _mm_setcsr(before | kFlushSubnormals);
    task(index);
    _mm_setcsr(before);
  }
}

// Runs task(from, to) over `0 .. count`, in blocks.
template <typename Task>
void inBlocks(int64_t count, int64_t block, const Task& task) {
  inParallel((count + block - 1) / block,
             [&](int64_t index) { task(index * block, count < (index + 1) * block ? count : (index + 1) * block); });
}
