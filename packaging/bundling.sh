# shellcheck shell=bash disable=SC2034
# For the packages that carry their own libraries, and so need only glibc 2.28.

# shellcheck source=packaging/common.sh
. "${BASH_SOURCE%/*}/common.sh"
work=$root/build/portable
bundle=$work/tree
runtime=$work/runtime # conda-forge's libraries, as they are shipped.
qt_version=6.8.3
home=/usr/lib/cudnn-setup # Where the standalone packages put the bundle.
compiled_in=(libarchive tomlplusplus cli11 nlohmann_json cpp-expected) # conda packages that are part of the programs.

# libraries_of FOLDERS FILE...: the libraries that the files load from these folders, which colons separate.
libraries_of() {
    LD_LIBRARY_PATH=$1 ldd "${@:2}" | awk -v work="$work" 'index($3, work) == 1 { print $3 }' |
        xargs -d '\n' realpath --no-symlinks | sort -u
}

# add_licence CONDA_RECORD FOLDER ORIGIN
add_licence() {
    local notices texts
    notices=$2/$(jq -r .name "$1")
    mkdir -p "$notices"
    printf 'Licence: %s\n%s\n' "$(jq -r .license "$1")" "$3" >"$notices/NOTICE"
    texts=$(jq -r .link.source "$1")/info/licenses
    [[ ! -d $texts ]] || cp -r "$texts/." "$notices"
}

# add_conda_library FILE FOLDER LICENCES
add_conda_library() {
    local record
    install -D --strip "$1" "$2/${1##*/}"
    record=$(grep -lF "\"${1#"$runtime"/}\"" "$runtime"/conda-meta/*.json | head -1)
    add_licence "$record" "$3" "Release $(jq -r .version "$record"), built by conda-forge. Its recipe names the source.
It was stripped and given a run path, and is otherwise unmodified."
}

# set_run_paths LIBRARY_FOLDER FILE...
# An RPATH outranks LD_LIBRARY_PATH, which patchelf's usual RUNPATH does not. The variable itself is left as it is, for
# us to judge. /$LIB is the loader's word for the system's folder, so that glibc's own parts do not come from it either.
set_run_paths() {
    local file
    for file in "${@:2}"; do
        patchelf --remove-rpath "$file"
        patchelf --force-rpath --set-rpath "\$ORIGIN/$(realpath --relative-to="${file%/*}" "$1"):/\$LIB" "$file"
    done
}
