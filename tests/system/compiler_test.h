#pragma once

#include "tests/support/index_test.h"

namespace test {

/// An index with cuDNN and the stand-in compiler of CUDA 13.0.
class CompilerTest : public IndexTest {
protected:
    void publishCompiler(const std::string& then = ":") {
        publish("cudnn_wheel 9.17.0 13; toolkit_wheels 13.0; " + then);
    }
    std::string builtInTerminal() const { return lab->inTerminal("nvcc t.cu -lcudnn -o t 2>&1 && ./t"); }
    /// An environment whose stand-in PyTorch has its own wheels of cuDNN and cuBLAS.
    void makeEnvironment() const {
        lab->sh("venv ~/env; torch 9.17.0; echo \"cuda: Optional[str] = '13.0'\" > $SITE/torch/version.py;"
                "for wheel in nvidia_{cudnn_cu13,cublas,cuda_nvrtc}-*.whl; do unzip -qo $wheel -d $SITE; done;"
                "linking torch/lib/libtorch_cuda.so 9.17.0 -Wl,--disable-new-dtags,-rpath,"
                "'$ORIGIN/../../nvidia/cudnn/lib:$ORIGIN/../../nvidia/cu13/lib' $SITE/nvidia/cu13/lib/*.so.13*");
    }
    std::string homeOfBuilds(const std::string& before = "") const {
        return core::trimmed(
            lab->tryShell(before + " ~/env/bin/python -c 'import os; print(os.getenv(\"CUDA_HOME\"))'").output);
    }
};

} // namespace test
