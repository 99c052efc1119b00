"""Prints, in hexadecimal, TensorFlow's KernelList for each operation named. The Node binding cannot ask for it."""

import ctypes
import sys


class Buffer(ctypes.Structure):
    _fields_ = [("data", ctypes.c_void_p), ("length", ctypes.c_size_t)]


folder, *names = sys.argv[1:]
tensorflow = ctypes.CDLL(f"{folder}/libtensorflow_cc.so.2")
tensorflow.TF_NewStatus.restype = ctypes.c_void_p
tensorflow.TF_GetRegisteredKernelsForOp.restype = ctypes.POINTER(Buffer)
for name in names:
    status = ctypes.c_void_p(tensorflow.TF_NewStatus())
    kernels = tensorflow.TF_GetRegisteredKernelsForOp(name.encode(), status).contents
    print(ctypes.string_at(kernels.data, kernels.length).hex() if kernels.length else "")
