# shellcheck shell=bash disable=SC2016,SC2154
# Small real packages, for the real conda, mamba and pixi. They are made from the wheels of wheels.sh.

# conda_package NAME VERSION [DEPENDENCY]...: adds all that is in ./tree to the channel $INDEX/channel, and empties that
conda_package() {
    python3 "${BASH_SOURCE[0]%/*}/conda_channel.py" "$INDEX/channel" "$@"
}

# conda_cudnn VERSION [PACKAGE'S VERSION]: as on conda-forge, "cudnn" only names "libcudnn"
conda_cudnn() {
    mkdir -p tree/lib && cp -P "$STANDIN/$1"/lib/*.so.9* tree/lib
    conda_package libcudnn "${2:-$1.1}"
    conda_package cudnn "${2:-$1.1}" "libcudnn ${2:-$1.1}"
}

# Puts the system's Python into the channel. CONDA_SITE is then where a package for it has its files.
conda_python() {
    local version
    version=$(python3 -c 'import sys; print(*sys.version_info[:2], sep=".")')
    CONDA_SITE=tree/lib/python$version/site-packages
    mkdir -p tree/bin "$CONDA_SITE" && touch "$CONDA_SITE/README.txt"
    ln -s /usr/bin/python3 tree/bin/python
    ln -s python "tree/bin/python$version"
    echo 'home = /usr/bin' >tree/pyvenv.cfg
    conda_package python "$version.0"
}

# Puts TensorFlow and CUDA's libraries into the channel.
publish_conda_tensorflow() {
    conda_python
    local wheel names=() version site=$CONDA_SITE

    for wheel in cuda-runtime:cuda-cudart:13.0 cuda-nvrtc:cuda-nvrtc:13.0 cublas:libcublas:13.0 cufft:libcufft:12.0 \
        cusparse:libcusparse:12.6 cusolver:libcusolver:12.0 nvjitlink:libnvjitlink:13.1; do
        IFS=: read -r wheel name version <<<"$wheel"
        mkdir -p tree/lib && unzip -qj "$INDEX/nvidia-$wheel"/*-"$version"-*.whl '*.so*' -d tree/lib
        conda_package "$name" "$version"
        names+=("$name")
    done
    conda_cudnn 9.17.0 && conda_cudnn 9.22.0

    mkdir -p "$site" && unzip -q "$INDEX"/tensorflow/*.whl -d "$site"
    echo conda >"$(echo "$site"/tensorflow-*.dist-info)/INSTALLER"
    library "$site/tensorflow/libtensorflow_framework.so.2" '#include <dlfcn.h>
        int opens(const char *name) { return dlopen(name, RTLD_NOW) != 0; }' -Wl,-rpath,'$ORIGIN/../../..'
    conda_package tensorflow 2.30.0 python cudnn "${names[@]}"
}
