// ATen's header includes those of cuBLAS, cuSPARSE and cuSOLVER.
#include <ATen/cuda/CUDAContext.h>
#include <cudnn.h>
#include <torch/extension.h>

__global__ void twice(float* numbers) { numbers[threadIdx.x] *= 2; }

void doubled(torch::Tensor numbers) {
    TORCH_CHECK(numbers.is_cuda(), "It takes a tensor on the GPU, and got one on ", numbers.device());
    twice<<<1, numbers.numel(), 0, at::cuda::getCurrentCUDAStream()>>>(numbers.data_ptr<float>());
    C10_CUDA_KERNEL_LAUNCH_CHECK();
}

PYBIND11_MODULE(TORCH_EXTENSION_NAME, module) {
    module.def("doubled", &doubled);
    module.def("cudnn_version", [] { return cudnnGetVersion(); });
}
