// Declares a CPU operation to TensorFlow through its C interface.
#pragma once

#include <cstdint>
#include <exception>
#include <initializer_list>
#include <vector>

#include "tensorflow/c/kernels.h"

template <typename T>
struct Tensor {
  T* data;
  int64_t rows;     // The first dimension.
  int64_t columns;  // The other dimensions together.

  int64_t size() const { return rows * columns; }
  T* row(int64_t index) const { return data + index * columns; }
  T& operator[](int64_t index) const { return data[index]; }
};
using Floats = Tensor<float>;
using Integers = Tensor<int32_t>;

// One call of an operation. Inputs are taken, and outputs made, in the order of their declaration.
class Call {
 public:
  explicit Call(TF_OpKernelContext* context);
  ~Call();

  Floats floats() { return input<float>(); }
  Integers integers() { return input<int32_t>(); }
  Floats output(std::initializer_list<int64_t> shape);
  Floats zeros(std::initializer_list<int64_t> shape);
  void fail(const char* message);

 private:
  template <typename T>
  Tensor<T> input() {
    const Tensor<void*> next = nextInput();
    return {reinterpret_cast<T*>(next.data), next.rows, next.columns};
  }
  Tensor<void*> nextInput();

  TF_OpKernelContext* context_;
  TF_Status* status_;
  std::vector<TF_Tensor*> tensors_;
  int inputs_ = 0;
  int outputs_ = 0;
};

// Both throw, and the call then fails with the message.
void require(bool condition, const char* message);
void requireIndices(const Integers& indices, int64_t limit);

using Arguments = std::initializer_list<const char*>;
void declare(const char* name, Arguments inputs, Arguments outputs, void (*compute)(void*, TF_OpKernelContext*));

template <void (*Compute)(Call&)>
struct Op {
  Op(const char* name, Arguments inputs, Arguments outputs) {
    declare(name, inputs, outputs, [](void*, TF_OpKernelContext* context) {
      Call call(context);
      try {
        Compute(call);
      } catch (const std::exception& error) {
        call.fail(error.what());
      }
    });
  }
};
