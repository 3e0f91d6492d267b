// The driver's functions go by other names in its library: cuMemAlloc_v2, and here cuMemcpyHtoD_v2_ptds.
#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include <cuda.h>
#include <cudnn.h>
#include <nvrtc.h>

int main() {
    CUdeviceptr memory = 0;
    int major = 0;
    int minor = 0;
    nvrtcVersion(&major, &minor);
    return cuInit(0) + cuMemAlloc(&memory, cudnnGetVersion()) + cuMemcpyHtoD(memory, &major, sizeof major);
}
