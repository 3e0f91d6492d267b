// What `verify` builds. Given the number of a GPU, it also runs its kernel there.
#include <cstdio>
#include <cstdlib>
#include <cudnn.h>

__global__ void twice(int* number) { *number *= 2; }

int main(int argumentCount, char** arguments) {
    std::printf("cuDNN %zu\n", cudnnGetVersion());
    if (argumentCount == 1)
        return 0;
    cudaSetDevice(std::atoi(arguments[1]));
    int number = 21;
    int* onGpu = nullptr;
    cudaMalloc(&onGpu, sizeof number);
    cudaMemcpy(onGpu, &number, sizeof number, cudaMemcpyHostToDevice);
    twice<<<1, 1>>>(onGpu);
    const cudaError_t launch = cudaGetLastError();
    cudaMemcpy(&number, onGpu, sizeof number, cudaMemcpyDeviceToHost);
    if (number != 42)
        std::printf("error: its kernel did not run: %s\n", cudaGetErrorString(launch));
    return number == 42 ? 0 : 1;
}
