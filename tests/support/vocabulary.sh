# shellcheck shell=bash disable=SC2034,SC2016,SC2088
# What the tests' scripts can say. It is sourced inside a sandbox, with TRIPLET set.

STANDIN=${BASH_SOURCE%/*}/standin # One folder for each release, and for the driver.
CUDA=/usr/local/cuda
TARGET=targets/$HOSTTYPE-linux
LIB=$CUDA-13.0/$TARGET/lib
INCLUDE=$CUDA-13.0/$TARGET/include
SYSTEM_LIB=/usr/lib/$TRIPLET

# shellcheck source=tests/support/wheels.sh
. "${BASH_SOURCE%/*}/wheels.sh"
# shellcheck source=tests/support/builds.sh
. "${BASH_SOURCE%/*}/builds.sh"
# shellcheck source=tests/support/jetson.sh
. "${BASH_SOURCE%/*}/jetson.sh"
# shellcheck source=tests/support/compilers.sh
. "${BASH_SOURCE%/*}/compilers.sh"
# shellcheck source=tests/support/conda.sh
. "${BASH_SOURCE%/*}/conda.sh"

# toolkit VERSION [ROOT]
toolkit() {
    local root=${2:-$CUDA-$1}
    mkdir -p "$root"/{bin,"$TARGET"/{lib/stubs,include}}
    ln -s "$TARGET/lib" "$root/lib64"
    ln -s "$TARGET/include" "$root/include"
    echo "{\"cuda\": {\"version\": \"$1.0\"}}" >"$root/version.json"
    if [ -d "$STANDIN/cuda${1%.*}" ]; then cp -P "$STANDIN/cuda${1%.*}"/* "$root/lib64"; fi
}

# copy_in VERSION [ROOT]: NVIDIA's manual recipe
copy_in() {
    local root=${2:-$CUDA}
    rm -f "$root"/lib64/libcudnn* "$root"/include/cudnn*
    cp -P "$STANDIN/$1"/lib/* "$root/lib64"
    cp "$STANDIN/$1"/include/* "$root/include"
    chmod 755 "$root"/lib64/libcudnn*
    chmod 644 "$root"/include/cudnn*
    ldconfig -X
}

# debian VERSION: as NVIDIA's Debian packages install it, with alternatives
debian() {
    local major=${1%%.*} headers=/usr/include/$TRIPLET followers=()
    cp -P "$STANDIN/$1"/lib/*.so.* "$SYSTEM_LIB"
    cp "$STANDIN/$1"/include/*_v"$major".h "$headers"
    for name in cudnn_version cudnn_backend; do
        followers+=(--slave "/usr/include/$name.h" "${name}_h" "$headers/${name}_v$major.h")
    done
    update-alternatives --quiet --install /usr/include/cudnn.h libcudnn "$headers/cudnn_v$major.h" "${major}0" \
        --slave "$SYSTEM_LIB/libcudnn.so" libcudnn_so "$SYSTEM_LIB/libcudnn.so.$major" "${followers[@]}"
    ldconfig -X
}

# pack VERSION FILE
pack() { tar -C "$STANDIN" -caf "$2" "$1"; }
off_path() { rm /etc/ld.so.conf.d/000_cuda.conf && ldconfig -X; }
no_toolkit() { update-alternatives --quiet --remove-all cuda && rm -r "$CUDA"-* && ldconfig -X; }
add_driver() { cp -P "$STANDIN"/driver/*.so.1 "$SYSTEM_LIB" && ldconfig -X; }

# to_arm FILE: or, on Arm, to x86_64
to_arm() {
    if [ "$HOSTTYPE" = aarch64 ]; then printf '\x3e\x00'; else printf '\xb7\x00'; fi |
        dd bs=1 seek=18 conv=notrunc status=none of="$1"
}

# venv FOLDER: a Python environment, which the functions below then fill
venv() {
    SITE=$1/lib/$(basename "$(readlink -f /usr/bin/python3)")/site-packages
    mkdir -p "$1/bin" "$SITE"
    ln -sf /usr/bin/python3 "$1/bin/python"
    echo home = /usr/bin >"$1/pyvenv.cfg"
}

# package NAME-VERSION REQUIREMENT
package() {
    mkdir -p "$SITE/$1.dist-info"
    printf 'Name: x\nRequires-Dist: %s\n' "$2" >"$SITE/$1.dist-info/METADATA"
}

# wheel VERSION [THE VERSION THAT IT CLAIMS]
wheel() {
    local info=$SITE/nvidia_cudnn_cu13-${2:-$1}.1.dist-info
    mkdir -p "$SITE/nvidia/cudnn/lib" "$info"
    cp -L "$STANDIN/$1"/lib/*.so.? "$SITE/nvidia/cudnn/lib"
    for file in "$SITE"/nvidia/cudnn/lib/*; do
        echo "${file#"$SITE"/},sha256=$(openssl dgst -sha256 -binary "$file" | basenc --base64url),1"
    done >"$info/RECORD"
}

# linking FILE VERSION [FLAGS]: a package's library that links cuDNN
linking() {
    mkdir -p "$SITE/${1%/*}"
    touch "$SITE/${1%%/*}/__init__.py"
    gcc -shared -o "$SITE/$1" -Wl,--no-as-needed "$STANDIN/$2/lib/libcudnn.so" "${@:3}"
}

# torch VERSION: pins that wheel, and has an RPATH to it
torch() {
    package torch-2.9.0 "nvidia-cudnn-cu13==$1.1"
    linking torch/lib/libtorch_cuda.so "$1" -Wl,--disable-new-dtags,-rpath,'$ORIGIN/../../nvidia/cudnn/lib'
    cat >"$SITE/torch/__init__.py" <<'END'
import os, time
from ctypes import CDLL
from types import SimpleNamespace as Names

flaw = os.getenv("FLAW")
time.sleep(60 * (flaw == "hangs"))
backends = Names(cudnn=Names(version=CDLL(__path__[0] + "/lib/libtorch_cuda.so").cudnnGetVersion))
cuda = Names(device_count=lambda: int(flaw != "blind"), get_device_name=lambda index: "Stand-in")
tensor = lambda values, device: values

def conv2d(images, filters):
    def point(own, y, x):
        return sum(weight * plane[y + r][x + s] for plane, rows in zip(images[0], own)
                   for r, row in enumerate(rows) for s, weight in enumerate(row)) * (flaw != "zeros")
    return Names(tolist=lambda: [point(own, y, x) for own in filters for y in range(6) for x in range(6)])

nn = Names(functional=Names(conv2d=conv2d))
END
}

# onnx VERSION CUDA: leaves the search to the loader
onnx() {
    package onnxruntime_gpu-1.24.0 numpy
    linking onnxruntime/capi/libonnxruntime_providers_cuda.so "$1" "$STANDIN/cuda$2/libcudart.so"
    gcc -shared -x c /dev/null -o "$SITE/onnxruntime/capi/libonnxruntime_providers_shared.so"
}
