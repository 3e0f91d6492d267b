#include <cublas_v2.h>
#include <cuda_fp16.h>
#include <cudnn.h>
#include <thrust/host_vector.h>

__global__ void twice(half* number) { *number = __hadd(*number, *number); }

int main() {
    thrust::host_vector<int> major(1);
    cublasGetProperty(MAJOR_VERSION, major.data());
    return cudnnGetVersion() == CUDNN_VERSION && major[0] == CUBLAS_VER_MAJOR ? 0 : 1;
}
