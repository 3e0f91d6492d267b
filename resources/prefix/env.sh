# Written by cuDNN Setup. It finds its own folder, which can therefore be moved.
# Use it with ". /path/to/env.sh" in bash, zsh or sh.
# shellcheck shell=sh disable=SC3028

__cudnn_file=${BASH_SOURCE-}
if [ -n "${ZSH_VERSION-}" ]; then
    eval '__cudnn_file=${(%):-%x}'
elif [ -z "$__cudnn_file" ]; then
    # A plain sh does not say which file it is reading, but holds it open.
    read -r __cudnn_shell __cudnn_open </proc/self/stat
    for __cudnn_open in "/proc/$__cudnn_shell"/fd/*; do
        __cudnn_open=$(readlink "$__cudnn_open") || continue
        if [ "${__cudnn_open##*/}" = env.sh ] && [ -f "${__cudnn_open%/*}/modulefiles/cudnn" ]; then
            __cudnn_file=$__cudnn_open
        fi
    done
fi

# Moves a folder to the front of a path.
__cudnn_first() {
    eval "__cudnn_rest=\":\${$1-}:\""
    case $__cudnn_rest in *:"$2":*) __cudnn_rest=${__cudnn_rest%%:"$2":*}:${__cudnn_rest#*:"$2":} ;; esac
    __cudnn_rest=${__cudnn_rest#:} && __cudnn_rest=${__cudnn_rest%:}
    export "$1=$2${__cudnn_rest:+:$__cudnn_rest}"
}

if __cudnn_file=$(readlink -e -- "$__cudnn_file"); then
    CUDNN_ROOT=${__cudnn_file%/*}
    export CUDNN_ROOT CUDNN_HOME="$CUDNN_ROOT" CUDNN_PATH="$CUDNN_ROOT"
    # cuDNN opens cuBLAS and NVRTC. If the loader did not find their toolkit by itself, this is where it was.
    __cudnn_toolkit=@TOOLKIT@
    if [ -d "$__cudnn_toolkit" ]; then
        __cudnn_first LD_LIBRARY_PATH "$__cudnn_toolkit"
    fi
    __cudnn_first LD_LIBRARY_PATH "$CUDNN_ROOT/lib"
    __cudnn_first LIBRARY_PATH "$CUDNN_ROOT/lib"
    if [ -f "$CUDNN_ROOT/share/cudnn-setup/toolkit-files" ]; then
        # It has a compiler. CPATH would outrank the headers of any other toolkit that a build names with -isystem.
        __cudnn_first C_INCLUDE_PATH "$CUDNN_ROOT/include"
        __cudnn_first CPLUS_INCLUDE_PATH "$CUDNN_ROOT/include"
        __cudnn_first LIBRARY_PATH "$CUDNN_ROOT/lib/stubs"
        __cudnn_first PATH "$CUDNN_ROOT/bin"
        export CUDA_HOME="${CUDA_HOME:-${CUDA_PATH:-$CUDNN_ROOT}}"
    else
        __cudnn_first CPATH "$CUDNN_ROOT/include"
    fi
    __cudnn_first CMAKE_PREFIX_PATH "$CUDNN_ROOT"
    __cudnn_first PKG_CONFIG_PATH "$CUDNN_ROOT/lib/pkgconfig"
else
    echo "cuDNN's env.sh could not find its own folder, and has set nothing. Use it from bash or zsh." >&2
fi
unset -f __cudnn_first
unset __cudnn_file __cudnn_shell __cudnn_open __cudnn_rest __cudnn_toolkit
