# shellcheck shell=bash disable=SC2016,SC2154
# Small real wheels, for the real pip and uv. vocabulary.sh sources this.

INDEX=/files/index # One folder for each package, as a web server lists them.

# library FILE [SOURCE [FLAGS]]
library() {
    mkdir -p "${1%/*}"
    gcc -shared -fPIC -Wl,--no-as-needed,-soname,"${1##*/}" -x c - -x none -o "$1" "${@:3}" <<<"${2-}"
}

# publish NAME VERSION [REQUIREMENT]...: makes a wheel of all that is in ./tree, and empties that
publish() {
    local info=${1//-/_}-$2.dist-info requirement file
    mkdir -p "tree/$info" "$INDEX/$1"
    {
        printf 'Metadata-Version: 2.1\nName: %s\nVersion: %s\nProvides-Extra: and-cuda\n' "$1" "$2"
        for requirement in "${@:3}"; do echo "Requires-Dist: $requirement"; done
    } >"tree/$info/METADATA"
    printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n' >"tree/$info/WHEEL"
    (cd tree && find . -type f -printf '%P %s\n' | while read -r file size; do
        echo "$file,sha256=$(openssl dgst -sha256 -binary "$file" | basenc --base64url | tr -d =),$size"
    done && echo "$info/RECORD,,") >RECORD
    mv RECORD "tree/$info"
    (cd tree && zip -qrD "${COMPRESSION:--0}" "$INDEX/$1/${1//-/_}-$2-py3-none-any.whl" .)
    rm -r tree
}

# unpack NAME[-VERSION]...: installs published wheels as pip would, but at once; by default the newest
unpack() {
    local wanted wheels
    for wanted; do
        wheels=("$INDEX/${wanted%-[0-9]*}/${wanted//-/_}"*.whl)
        [[ $wanted != *-[0-9]* ]] || wheels=("$INDEX/${wanted%-*}"/*-"${wanted##*-}"*.whl)
        unzip -qo "${wheels[-1]}" -d "$SITE"
    done
}

# publish_cudnn VERSION CUDA
publish_cudnn() {
    mkdir -p tree/nvidia/cudnn/lib
    cp -L "$STANDIN/$1"/lib/*.so.? tree/nvidia/cudnn/lib
    publish "nvidia-cudnn-cu$2" "$1.1"
}

# nvidia_wheel NAME VERSION [REQUIREMENT]...: packs ./tree as NVIDIA does, deflated and for this processor, into the working folder
nvidia_wheel() {
    local name=${1//-/_}-$2
    mkdir -p "tree/$name.dist-info/licenses"
    echo "The licence of $1." >"tree/$name.dist-info/licenses/License.txt"
    COMPRESSION=-6 publish "$@"
    mv "$INDEX/$1/$name-py3-none-any.whl" "$name-py3-none-manylinux_2_27_$HOSTTYPE.whl"
}

# cudnn_wheel VERSION CUDA [THE WHEEL'S VERSION]: with headers, and with one part of several blocks
cudnn_wheel() {
    mkdir -p tree/nvidia/cudnn/lib
    cp -L "$STANDIN/$1"/lib/*.so.? tree/nvidia/cudnn/lib
    cp -r "$STANDIN/$1/include" tree/nvidia/cudnn
    head -c 5M /dev/urandom >>tree/nvidia/cudnn/lib/libcudnn_heuristic.so.9
    nvidia_wheel "nvidia-cudnn-cu$2" "${3:-$1.1}"
}

# cuda_wheels MAJOR: cuBLAS and NVRTC
cuda_wheels() {
    local suffix=-cu$1
    (($1 < 13)) || suffix=
    mkdir -p tree/nvidia/cu"$1"/lib && cp -L "$STANDIN/cuda$1"/libcublas{,Lt}.so."$1" tree/nvidia/cu"$1"/lib
    nvidia_wheel "nvidia-cublas$suffix" "$1.1.0"
    mkdir -p tree/nvidia/cu"$1"/lib && cp -L "$STANDIN/cuda$1"/libnvrtc{.so."$1",-builtins.so."$1".0} tree/nvidia/cu"$1"/lib
    nvidia_wheel "nvidia-cuda-nvrtc$suffix" "$1.0.88"
}

# with_libdevice SITE: as TensorFlow's own folder may have it
with_libdevice() { install -Dm644 /dev/null "$1/tensorflow/cuda/nvvm/libdevice/libdevice.10.bc"; }

# A TensorFlow that opens CUDA 13's libraries by name, and the wheels of its extra. cuSPARSE needs nvJitLink 13.1.
make_tensorflow_wheels() {
    local lib=tree/nvidia/cu13/lib name
    library $lib/libnvJitLink.so.13 'int __nvJitLinkCreate_13_0() { return 0; }' && publish nvidia-nvjitlink 13.0
    library $lib/libnvJitLink.so.13 'int __nvJitLinkCreate_13_1() { return 0; }' && cp $lib/* . && publish nvidia-nvjitlink 13.1
    library $lib/libcusparse.so.12 'int __nvJitLinkCreate_13_1(); int cusparseCreate() { return __nvJitLinkCreate_13_1(); }' \
        libnvJitLink.so.13 -Wl,-rpath,'$ORIGIN' && publish nvidia-cusparse 12.6 nvidia-nvjitlink
    library $lib/libcusolver.so.12 && publish nvidia-cusolver 12.0
    library $lib/libcufft.so.12 && publish nvidia-cufft 12.0
    library $lib/libcudart.so.13 && publish nvidia-cuda-runtime 13.0
    mkdir -p $lib && cp "$STANDIN"/cuda13/libnvrtc{.so.13,-builtins.so.13.0} $lib && cp $lib/* . && publish nvidia-cuda-nvrtc 13.0
    # The stand-in cuDNN has no run path to these, so cuBLAS brings them into the process.
    library $lib/libcublasLt.so.13
    library $lib/libcublas.so.13 '' $lib/libcublasLt.so.13 libnvrtc.so.13 -Wl,-rpath,'$ORIGIN' && publish nvidia-cublas 13.0
    publish_cudnn 9.17.0 13 && publish_cudnn 9.22.0 13 && publish_cudnn 9.10.2 12

    library tree/tensorflow/libtensorflow_framework.so.2 '#include <dlfcn.h>
        int opens(const char *name) { return dlopen(name, RTLD_NOW) != 0; }' \
        -Wl,-rpath,'$ORIGIN/../nvidia/cu13/lib:$ORIGIN/../nvidia/cudnn/lib'
    with_libdevice tree
    cat >tree/tensorflow/__init__.py <<'END'
import ctypes
own = ctypes.CDLL(__path__[0] + "/libtensorflow_framework.so.2")
def has_gpu():
    names = "cudart.so.13 cublas.so.13 cufft.so.12 cusparse.so.12 cusolver.so.12 cudnn.so.9".split()
    return all(own.opens(b"lib" + name.encode()) for name in names) and ctypes.CDLL("libcudnn.so.9").cudnnGetVersion() >= 92200
END
    local extra=()
    for name in cuda-runtime cuda-nvrtc cublas cufft cusparse cusolver 'cudnn-cu13>=9.22,<10'; do
        extra+=("nvidia-$name; extra == 'and-cuda'")
    done
    publish tensorflow 2.30.0 "${extra[@]}"
}

# Hundreds of tests begin with these, so the build makes them once.
publish_tensorflow() { cp -r "$STANDIN/../published/tensorflow/." /files; }

# tensorflow_project: ~/project/.venv, healthy, on a machine without any toolkit
tensorflow_project() {
    no_toolkit
    publish_tensorflow
    venv ~/project/.venv
    unpack tensorflow nvidia-{cuda-runtime,cuda-nvrtc,cublas,cufft,cusparse,cusolver,nvjitlink,cudnn-cu13}
}

# with_pip: lends the environment the system's pip
with_pip() {
    ln -s /usr/lib/python3/dist-packages/pip "$SITE"
    cp -r /usr/lib/python3/dist-packages/pip-*-info "$SITE"
}

# no_wheel_of_pip: leaves only the system's pip to borrow. That one is compiled, and so starts four times as fast.
no_wheel_of_pip() { [[ ! -d /usr/share/python-wheels ]] || mount -t tmpfs none /usr/share/python-wheels; }

# no_pip_anywhere: leaves an environment no pip to borrow
no_pip_anywhere() { rm /usr/lib/python3 && no_wheel_of_pip; }

# without NAME...: as pip uninstall
without() {
    local name
    for name; do
        (cd "$SITE" && cut -d, -f1 "${name//-/_}"-*.dist-info/RECORD | xargs rm && rm -r "${name//-/_}"-*.dist-info)
    done
}
