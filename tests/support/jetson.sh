# shellcheck shell=bash disable=SC2016,SC2154
# A Jetson, but for its processor, which no rule goes by. vocabulary.sh sources this.

# jetson_linux RELEASE REVISION
jetson_linux() { echo "# R$1 (release), REVISION: $2, GCID: 38968081, BOARD: generic" >/etc/nv_tegra_release; }

# JetPack 6.2 with its CUDA and cuDNN, on a machine without a toolkit
jetpack_6() {
    jetson_linux 36 4.3
    toolkit 12.6 && ln -s "$CUDA-12.6" "$CUDA"
    echo "$CUDA/lib64" >/etc/ld.so.conf.d/000_cuda.conf
    library "$SYSTEM_LIB/libopenblas.so.0"
    copy_in 9.10.2
}

# with_gpu_code FOLDER ARCHITECTURE...: gives the cuDNN there machine code for these
with_gpu_code() { gpu_code "$(readlink -f "$1/libcudnn_ops.so.9")" "${@:2}"; }

# publish_for_jetson NAME VERSION [REQUIREMENT]...: to $INDEX/whl/cu126, with a version that does not say so
publish_for_jetson() {
    local folder=$INDEX/whl/cu126
    INDEX=$folder publish "$@"
    mv "$folder/$1/$1-$2"-py3-none-{any,linux_"$HOSTTYPE"}.whl
}

# As Jetson AI Lab's: it asks for no library, and links cuDSS, which JetPack does not have.
publish_jetsons_torch() {
    library tree/nvidia/cu12/lib/libcudss.so.0 && cp tree/nvidia/cu12/lib/* .
    publish nvidia-cudss-cu12 0.7.1 nvidia-cublas-cu12
    torch_tree 2.8.0 12.6 sm_87 /usr/local/cuda/lib64
    library tree/torch/lib/libtorch_cuda.so '' "$CUDA"/lib64/lib{cudnn.so,cublas.so.12} libcudss.so.0
    publish_for_jetson torch 2.8.0
    for vision in 0.23.0:2.8.0 0.24.1:2.9.1; do
        extension_tree torchvision "${vision#*:}" 87
        publish_for_jetson torchvision "${vision%:*}" torch
    done
}

# What `pip install torch torchvision` gets there: the same versions, for the CPU.
with_pypis_torch() {
    mkdir -p tree/torch && echo 'cuda = None' >tree/torch/version.py && publish torch 2.8.0
    extension_tree torchvision 2.8.0 && publish torchvision 0.23.0 torch==2.8.0
    unpack torch-2.8.0 torchvision-0.23.0
}
