# shellcheck shell=bash disable=SC2034,SC2154
# Compiles the programs for the packages that carry their own libraries: with conda-forge's compiler, against its glibc
# 2.28 and its libraries.

# shellcheck source=packaging/bundling.sh
. "${BASH_SOURCE%/*}/bundling.sh"
# shellcheck source=packaging/debian.sh
. "$root/packaging/debian.sh"
build=$work/build
target=$work/target # The same libraries as in $runtime, to compile against.

# These run on this machine, or are only headers.
conda_tools=("gxx_$conda_platform>=13,<15" "sysroot_$conda_platform=2.28" tomlplusplus cli11=2.4 nlohmann_json cpp-expected)
# From 8.21, conda-forge's libcurl brings an ICU along, which needs a newer libstdc++ than the wheel may ask for.
conda_libraries=(libarchive 'libcurl<8.21' liblzma-devel zlib openssl libglib)
link_flags="-L$target/lib -Wl,-rpath-link,$target/lib"
# libarchive is linked statically, which leaves out its XML formats, and with them libxml2.
cmake_options+=(-DCUDNN_SETUP_BUNDLED=ON -DCUDNN_SETUP_WERROR=OFF -DCMAKE_INSTALL_PREFIX="$home"
    -DCMAKE_CXX_COMPILER="$tool_prefix-g++" -DCMAKE_PREFIX_PATH="$target;$tools"
    -DCMAKE_SKIP_RPATH=ON -DLibArchive_LIBRARY="$target/lib/libarchive.a"
    -DCMAKE_CXX_STANDARD_LIBRARIES="-lcrypto -lzstd -llz4 -lbz2 -llzma -lz -liconv")
search_roots="$target;$tools;$tools/${tool_prefix##*/}/sysroot"

if [[ $bundled_qt == conda-forge ]]; then
    conda_libraries+=(qt6-{main,wayland}"=$qt_version" libgl-devel elfutils isa-l)
else
    # The Qt Company's build has no headers, so Debian's are used: a later Qt 6 runs what was compiled for an earlier.
    # ISA-L and libelf come from there too; libelf statically, since the shared one needs Debian's glibc. So does
    # Debian's Qt, which is linked against and never loaded. glibc's own headers must remain conda-forge's.
    cmake_options+=("${debian_qt_options[@]}" -DCMAKE_CXX_FLAGS="-idirafter $debian/usr/include"
        -DCMAKE_LIBRARY_ARCHITECTURE="$triplet" -Delf_LIBRARY="$debian_libraries/libelf.a")
    link_flags+=" -Wl,--allow-shlib-undefined"
    search_roots+=";$debian"
fi

create_environment() { CONDA_OVERRIDE_GLIBC=2.28 micromamba create -q -y -r "$work/packages" -c conda-forge "$@"; }

fetch_toolchain() {
    if ! command -v micromamba >/dev/null; then
        echo "The packages that carry their own libraries are built with micromamba. Put it on PATH." >&2
        exit 1
    fi
    if [[ $bundled_qt == conda-forge ]] && ! is_native; then
        echo "conda-forge's Qt for $processor has tools that do not run here. Build these packages on $processor." >&2
        exit 1
    fi
    "$root/bootstrap" need patchelf jq python3-pip unzip
    if [[ $bundled_qt != conda-forge ]]; then
        unpack_debian
        install -Dt "$from_debian" "$debian_libraries/libisal.so.2"
    fi

    local wanted="${conda_tools[*]} ${conda_libraries[*]} $qt_version"
    [[ $(cat "$work/wanted" 2>/dev/null) != "$wanted" ]] || return 0
    rm -rf "$tools" "$target" "$runtime" "$build" "$company_qt"
    create_environment -p "$tools" "${conda_tools[@]}"
    create_environment -p "$target" --platform "$conda_platform" "${conda_libraries[@]}"
    # conda writes its folder into each library. OpenSSL would read its settings from there, in the helper too, so on
    # the user's machine it must be a folder that only root can make.
    create_environment -p "$runtime" --platform "$conda_platform" --relocate-prefix "$home" "${conda_libraries[@]}"

    python3 -m pip download --quiet --no-deps --only-binary :all: --platform "$wheel_platform" --python-version 3.11 \
        --dest "$scratch/qt" "PySide6_Essentials==$qt_version"
    unzip -q "$scratch"/qt/*.whl 'PySide6/Qt/lib/*' 'PySide6/Qt/plugins/*' -d "$scratch/qt"
    mv "$scratch/qt/PySide6/Qt" "$company_qt"
    echo "$wanted" >"$work/wanted"
}

# compile PROGRAM...
compile() {
    fetch_toolchain
    cmake -S "$root" -B "$build" "${cmake_options[@]}" \
        -DCMAKE_FIND_ROOT_PATH="$search_roots" -DCMAKE_EXE_LINKER_FLAGS="$link_flags" >/dev/null
    cmake --build "$build" --parallel "$(nproc)" --target "$@"
}
