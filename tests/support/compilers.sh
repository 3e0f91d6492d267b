# shellcheck shell=bash disable=SC2016,SC2154
# A stand-in CUDA compiler, in a toolkit, in wheels and in NVIDIA's archives. vocabulary.sh sources this.

# nvcc_files ROOT X.Y: it builds oracle.c in place of any .cu file, and takes gcc up to 90
nvcc_files() {
    mkdir -p "$1/bin"
    touch "$1"/bin/{nvcc.profile,ptxas}
    cat >"$1/bin/nvcc" <<END
#!/bin/bash
[[ \$1 == --version ]] && echo "Cuda compilation tools, release $2, V$2.1" && exit
((\$("\${NVCC_CCBIN:+\$NVCC_CCBIN/}gcc" -dumpversion) <= 90)) || { echo "error: #error -- unsupported GNU version!" && exit 1; }
top=\${0%/*}/..
words=("\${@/-arch=/-DARCH=}")
exec gcc "\${words[@]/*.cu//files/oracle.c}" -I"\$top/include" -L"\$top/lib64" -L"\$top/lib64/stubs"
END
    chmod +x "$1/bin/nvcc"
}

nvvm_files() {
    mkdir -p "$1"/nvvm/{bin,libdevice}
    echo "$2" | tee "$1"/nvvm/{bin/cicc,libdevice/libdevice.10.bc} >/dev/null
}

crt_files() {
    mkdir -p "$1/include/crt"
    printf '#if __GNUC__ > 90\n\n#error -- unsupported GNU version!\n#endif\n' >"$1/include/crt/host_config.h"
}

runtime_files() {
    mkdir -p "$1/include"
    touch "$1/include/cuda_runtime.h"
    echo "#define CUDART_VERSION $((${2%.*} * 1000 + ${2#*.} * 10))" >"$1/include/cuda_runtime_api.h"
    printf '%s\n' "#define CUDA_VERSION $((${2%.*} * 1000 + ${2#*.} * 10))" '#define CUDAAPI' \
        '#define cuMemAlloc cuMemAlloc_v2' 'int CUDAAPI cuInit(int);' 'int CUDAAPI cuMemAlloc(void);' >"$1/include/cuda.h"
}

cccl_files() {
    mkdir -p "$1/include/cccl/thrust"
    touch "$1/include/cccl/thrust/only_in_$2.h"
}

# with_nvcc X.Y: gives one of the machine's toolkits a compiler
with_nvcc() {
    local part
    for part in nvcc nvvm crt runtime; do "${part}_files" "$CUDA-$1" "$1"; done
}

# toolkit_wheels X.Y: of CUDA X.Y.0, in the working folder
toolkit_wheels() {
    local root=tree/nvidia/cu13 part wheel pins=()
    for part in nvcc nvvm crt runtime cccl; do
        "${part}_files" $root "$1"
        [[ $part != runtime ]] || library $root/lib/libcudart.so.13
        wheel=nvidia-cuda-$part && [[ $part != nvvm ]] || wheel=nvidia-nvvm
        nvidia_wheel $wheel "$1.88"
        pins+=("$wheel==$1.88.*; extra == '$part'")
    done
    mkdir -p $root/lib && cp -L "$STANDIN"/cuda13/libcublas{,Lt}.so.13 $root/lib && nvidia_wheel nvidia-cublas 13.1.0
    mkdir -p $root/lib && cp -L "$STANDIN"/cuda13/libnvrtc{.so.13,-builtins.so.13.0} $root/lib
    nvidia_wheel nvidia-cuda-nvrtc "$1.88"
    nvidia_wheel cuda-toolkit "$1.0" "${pins[@]}" 'nvidia-cublas==13.1.0.*' "nvidia-cuda-nvrtc==$1.88.*"
}

# toolkit_archives: of CUDA 12.9.1, with their manifest, in ./mirror
toolkit_archives() {
    local name top entries=() platform=linux-${HOSTTYPE/aarch64/sbsa}
    mkdir -p mirror
    for name in cuda_nvcc cuda_cudart cuda_cccl libcublas cuda_nvrtc; do
        top=$name-$platform-12.9.86-archive
        mkdir -p "$top/lib" && echo "The licence of CUDA." >"$top/LICENSE"
        case $name in
        cuda_nvcc) nvcc_files "$top" 12.9 && nvvm_files "$top" 12.9 && crt_files "$top" ;;
        cuda_cudart) runtime_files "$top" 12.9 && cp -P "$STANDIN"/cuda12/libcudart* "$top/lib" ;;
        cuda_cccl) cccl_files "$top" 12.9 ;;
        libcublas) cp -P "$STANDIN"/cuda12/libcublas* "$top/lib" && touch "$top/lib/libcublas_static.a" ;;
        cuda_nvrtc) cp -P "$STANDIN"/cuda12/libnvrtc* "$top/lib" ;;
        esac
        tar -caf "mirror/$top.tar.xz" "$top" && rm -r "$top"
        entries+=("\"$name\": {\"$platform\": {\"relative_path\": \"$top.tar.xz\",
            \"sha256\": \"$(sha256sum <"mirror/$top.tar.xz" | cut -c-64)\"}}")
    done
    (IFS=, && echo "{${entries[*]}}") >mirror/redistrib_12.9.1.json
}

# newer_gcc: one that no nvcc takes comes first on a terminal's PATH
newer_gcc() {
    mkdir -p /opt/gcc
    printf '#!/bin/sh\n[ "$1" = -dumpversion ] && echo 99 || exec /usr/bin/gcc "$@"\n' | tee /opt/gcc/{gcc,g++} >/dev/null
    chmod +x /opt/gcc/*
    echo 'export PATH=/opt/gcc:$PATH' >>~/.bashrc
}
