# shellcheck shell=bash disable=SC2016,SC2154
# Stand-ins for PyTorch's builds and for what is compiled against them, as real wheels. vocabulary.sh sources this.

OLD_GPUS='sm_50 sm_60 sm_70 sm_75 sm_80 sm_86 sm_90'
NEW_GPUS='sm_75 sm_80 sm_86 sm_90 sm_100 sm_120'

# A C++ function of PyTorch's that only this minor release has.
function_of_torch() { echo "_ZN2at3ops$(cut -d. -f2 <<<"$1")Ev"; }

# publish_build NAME VERSION [REQUIREMENT]...: a version such as 2.7.1+cu126 goes to $INDEX/whl/cu126
publish_build() {
    if [[ $2 == *+* ]]; then INDEX=$INDEX/whl/${2#*+} publish "$@"; else publish "$@"; fi
}

# torch_tree VERSION CUDA GPUS [RUN PATH]
torch_tree() {
    local major=${2%.*} cudnn=9.22.0 nvidia='$ORIGIN/../../nvidia'
    ((major > 12)) || cudnn=9.10.2
    SITE=tree torch $cudnn && rm -r tree/*-info
    library tree/torch/lib/libtorch_cuda.so '' "$STANDIN/$cudnn/lib/libcudnn.so" \
        "$STANDIN/cuda$major"/lib{cublas,cublasLt,nvrtc}.so."$major" \
        -Wl,-rpath,"${4:-$nvidia/cudnn/lib:$nvidia/cu13/lib:$nvidia/cublas/lib:$nvidia/cuda_nvrtc/lib}"
    library tree/torch/lib/libtorch_cpu.so "void $(function_of_torch "$1")() {}"
    library tree/torch/lib/libtorch_python.so "const char *architectures = \"$3\";"
    printf "__version__ = '%s'\ncuda = '%s'\n" "$1" "$2" >tree/torch/version.py
}

# torch_build VERSION CUDA GPUS
torch_build() {
    local wheels=(nvidia-cudnn-cu13==9.22.0.1 nvidia-cublas nvidia-cuda-nvrtc)
    [[ $2 != 12.* ]] || wheels=(nvidia-cudnn-cu12==9.10.2.1 nvidia-cublas-cu12 nvidia-cuda-nvrtc-cu12)
    torch_tree "$@"
    publish_build torch "$1" "${wheels[@]}"
}

# gpu_code FILE ARCHITECTURE...: gives a library machine code for these, such as 86
gpu_code() {
    python3 - "${@:2}" >fatbin <<'END'
import struct, sys
images = b"".join(struct.pack("<HHIQ12xI", 2, 1, 32, 0, int(one)) for one in sys.argv[1:])
sys.stdout.buffer.write(struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(images)) + images)
END
    objcopy --add-section .nv_fatbin=fatbin "$1"
}

# extension_tree NAME TORCH [ARCHITECTURE]...: a package that is compiled for that release of PyTorch
extension_tree() {
    library libtorch_cpu.so/libtorch_cpu.so
    library "tree/$1/_C.so" "void $(function_of_torch "$2")(); void run() { $(function_of_torch "$2")(); }" \
        libtorch_cpu.so/libtorch_cpu.so -Wl,-z,now,-rpath,'$ORIGIN/../torch/lib'
    (($# < 3)) || gpu_code "tree/$1/_C.so" "${@:3}"
    echo 'import ctypes; ctypes.CDLL(__path__[0] + "/_C.so")' >"tree/$1/__init__.py"
}

# vision_build VERSION TORCH
vision_build() {
    extension_tree torchvision "$2"
    echo "__version__ = '$1'" >tree/torchvision/version.py
    publish_build torchvision "$1" "torch==${2%+*}"
}

# What the indexes hold, in small: PyPI's builds, and PyTorch's own below $INDEX/whl.
make_torch_wheels() {
    mkdir -p tree/nvidia/cuda_nvrtc/lib && cp -L "$STANDIN"/cuda12/libnvrtc{.so.12,-builtins.so.12.0} "$_"
    publish nvidia-cuda-nvrtc-cu12 12.6
    mkdir -p tree/nvidia/cublas/lib && cp -L "$STANDIN"/cuda12/libcublas{,Lt}.so.12 "$_"
    publish nvidia-cublas-cu12 12.6
    torch_build 2.6.0 12.4 "$OLD_GPUS" && vision_build 0.21.0 2.6.0
    torch_build 2.12.0 13.0 "$NEW_GPUS" && vision_build 0.27.0 2.12.0
    torch_build 2.14.1 13.0 "$NEW_GPUS" && vision_build 0.29.1 2.14.1
    torch_build 2.16.0 13.2 "$NEW_GPUS" && vision_build 0.31.0 2.16.0
    torch_build 2.14.1+cu126 12.6 "$OLD_GPUS" && vision_build 0.29.1+cu126 2.14.1
}

# It follows publish_tensorflow, which brings cuDNN and the libraries of CUDA 13.
publish_torches() { cp -r "$STANDIN/../published/torch/index" /files; }

# with_torch VERSION: fills the environment as pip would
with_torch() {
    unzip -qo "$(find "$INDEX" -name "torch-$1-*.whl")" -d "$SITE"
    if grep -q cu12 "$SITE"/torch-*/METADATA; then
        unpack nvidia-{cudnn,cublas,cuda-nvrtc}-cu12
    else
        unpack nvidia-{cudnn-cu13,cublas,cuda-nvrtc}
    fi
}

# conda_torch VERSION CUDA GPUS: as conda-forge names it, with the libraries that it needs. It follows conda_python.
conda_torch() {
    local cudnn=9.22.0 major=${2%.*}
    ((major > 12)) || cudnn=9.10.2
    mkdir -p tree && conda_package cuda-version "$2"
    mkdir -p tree/lib && cp -P "$STANDIN/$cudnn"/lib/*.so.9* tree/lib
    cp -L "$STANDIN/cuda$major"/lib{cublas,cublasLt,nvrtc}.so."$major" "$STANDIN/cuda$major/libnvrtc-builtins.so.$major.0" tree/lib
    BUILD=cuda$major conda_package cudnn "$cudnn.1" "cuda-version $major.*"
    torch_tree "$@" '$ORIGIN/../../../..'
    INDEX=/files/unlisted publish torch "$1"
    mkdir -p "$CONDA_SITE" && unzip -q "/files/unlisted/torch/torch-$1"-*.whl -d "$CONDA_SITE" && rm -r /files/unlisted
    echo conda >"$CONDA_SITE/torch-$1.dist-info/INSTALLER"
    BUILD=cuda${2/./}_0 conda_package pytorch "$1" python cudnn "cuda-version $2.*" __cuda
}
