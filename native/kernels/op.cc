#include "op.h"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "tensorflow/c/ops.h"

Call::Call(TF_OpKernelContext* context) : context_(context), status_(TF_NewStatus()) {}

Call::~Call() {
  for (TF_Tensor* tensor : tensors_) TF_DeleteTensor(tensor);
  TF_DeleteStatus(status_);
}

Tensor<void*> Call::nextInput() {
  TF_Tensor* tensor = nullptr;
  TF_GetInput(context_, inputs_++, &tensor, status_);
  require(TF_GetCode(status_) == TF_OK, "an input is missing");
  tensors_.push_back(tensor);
  const int rank = TF_NumDims(tensor);
  int64_t columns = 1;
  for (int axis = 1; axis < rank; axis++) columns *= TF_Dim(tensor, axis);
  return {static_cast<void**>(TF_TensorData(tensor)), rank ? TF_Dim(tensor, 0) : 1, columns};
}

Floats Call::output(std::initializer_list<int64_t> shape) {
  const int64_t rows = shape.size() ? *shape.begin() : 1;
  int64_t columns = 1;
  for (size_t axis = 1; axis < shape.size(); axis++) columns *= shape.begin()[axis];
  TF_Tensor* tensor = TF_AllocateOutput(context_, outputs_++, TF_FLOAT, shape.begin(), shape.size(),
                                        rows * columns * sizeof(float), status_);
  require(TF_GetCode(status_) == TF_OK, "OOM when allocating a tensor");
  tensors_.push_back(tensor);
  return {static_cast<float*>(TF_TensorData(tensor)), rows, columns};
}

Floats Call::zeros(std::initializer_list<int64_t> shape) {
  const Floats tensor = output(shape);
  std::fill_n(tensor.data, tensor.size(), 0.f);
  return tensor;
}

void Call::fail(const char* message) {
  TF_SetStatus(status_, TF_INVALID_ARGUMENT, message);
  TF_OpKernelContext_Failure(context_, status_);
}

void require(bool condition, const char* message) {
  if (!condition) throw std::runtime_error(message);
}

void requireIndices(const Integers& indices, int64_t limit) {
  const auto inRange = [limit](int32_t index) { return index >= 0 && index < limit; };
  require(std::all_of(indices.data, indices.data + indices.size(), inRange), "an index is out of range");
}

void declare(const char* name, Arguments inputs, Arguments outputs, void (*compute)(void*, TF_OpKernelContext*)) {
  const std::string op = std::string("Understudy") + name;
  TF_Status* status = TF_NewStatus();
  TF_OpDefinitionBuilder* definition = TF_NewOpDefinitionBuilder(op.c_str());
  for (const char* input : inputs) TF_OpDefinitionBuilderAddInput(definition, input);
  for (const char* output : outputs) TF_OpDefinitionBuilderAddOutput(definition, output);
  TF_OpDefinitionBuilderSetShapeInferenceFunction(definition, TF_ShapeInferenceContextSetUnknownShape);
  TF_RegisterOpDefinition(definition, status);
  TF_RegisterKernelBuilder(op.c_str(), TF_NewKernelBuilder(op.c_str(), "CPU", nullptr, compute, nullptr), status);
  TF_DeleteStatus(status);
}
