# shellcheck shell=bash disable=SC2034,SC2154
# For the packages that carry their own libraries, and so need little more than glibc.

# shellcheck source=packaging/common.sh
. "${BASH_SOURCE%/*}/common.sh"
bundle=$work/tree
tools=$work/tools
tool_prefix=$tools/bin/$processor-conda-linux-gnu
runtime=$work/runtime # conda-forge's libraries, as they are shipped.
company_qt=$work/qt
from_debian=$work/from-debian # Those few of Debian's libraries that are shipped.
wheel_platform=manylinux_${oldest_glibc/./_}_$processor
home=/usr/lib/cudnn-setup # Where the standalone packages put the bundle.

# libraries_of FOLDERS FILE...: what the files would load from these folders, which colons separate. Unlike ldd, this
# runs nothing, and so serves any processor.
libraries_of() {
    local folders queue=("${@:2}") index name folder
    local -A seen=()
    IFS=: read -ra folders <<<"$1"
    for ((index = 0; index < ${#queue[@]}; index++)); do
        for name in $(patchelf --print-needed "${queue[index]}"); do
            [[ ! ${seen[$name]-} ]] || continue
            seen[$name]=1
            for folder in "${folders[@]}"; do
                [[ -e $folder/$name ]] || continue
                queue+=("$folder/$name")
                echo "$folder/$name"
                break
            done
        done
    done
}

# add_notice FOLDER LICENCE ORIGIN
add_notice() { printf 'Licence: %s\n%s\n' "$2" "$3" | install -Dm644 /dev/stdin "$1/NOTICE"; }

# add_conda_licence CONDA_RECORD LICENCES ORIGIN
add_conda_licence() {
    local notices texts
    notices=$2/$(jq -r .name "$1")
    add_notice "$notices" "$(jq -r .license "$1")" "$3"
    texts=$(jq -r .link.source "$1")/info/licenses
    [[ ! -d $texts ]] || cp -r "$texts/." "$notices"
}

# add_debian_licence PACKAGE LICENCES ORIGIN
add_debian_licence() {
    add_notice "$2/$1" "see the file copyright" "$3"
    cp "$debian/usr/share/doc/$1/copyright" "$2/$1"
}

# add_own_licences LICENCES: ours, and those of what is part of the programs
add_own_licences() {
    local part origin="It is compiled into the programs."
    install -Dm644 "$root/LICENSE" "$1/cudnn-setup/LICENSE"
    add_conda_licence "$runtime"/conda-meta/libarchive-[0-9]*.json "$1" "$origin"
    for part in tomlplusplus cli11 nlohmann_json cpp-expected; do
        add_conda_licence "$tools/conda-meta/$part"-[0-9]*.json "$1" "$origin"
    done
    if [[ $bundled_qt != conda-forge ]]; then
        add_debian_licence libelf1 "$1" "$origin It is Debian 12's. cuDNN Setup's source builds them with any other."
        cp /usr/share/common-licenses/{L,}GPL-3 "$1/libelf1"
    fi
}

# add_library FILE FOLDER LICENCES
add_library() {
    local record changes="It was stripped and given a run path, and is otherwise unmodified."
    install -D --strip --strip-program="$tool_prefix-strip" "$1" "$2/${1##*/}"
    case $1 in
    "$company_qt"/lib/libicu*)
        add_conda_licence "$runtime"/conda-meta/icu-[0-9]*.json "$3" "Taken from PySide6_Essentials $qt_version. $changes"
        ;;
    "$company_qt"/*)
        add_notice "$3/qt" LGPL-3.0-only "Built by the Qt Company, and taken from PySide6_Essentials $qt_version. It \
publishes the source with Qt's. $changes"
        cp /usr/share/common-licenses/{L,}GPL-3 "$3/qt"
        ;;
    "$from_debian"/libisal*) add_debian_licence libisal2 "$3" "Built by Debian, for its release 12. $changes" ;;
    *)
        record=$(grep -lF "\"${1#"$runtime"/}\"" "$runtime"/conda-meta/*.json | head -1)
        add_conda_licence "$record" "$3" "Release $(jq -r .version "$record"), built by conda-forge. Its recipe names \
the source. $changes"
        ;;
    esac
}

# set_run_paths LIBRARY_FOLDER FILE...
# An RPATH outranks LD_LIBRARY_PATH, which patchelf's usual RUNPATH does not. The variable itself is left as it is, for
# us to judge. $LIB is the loader's word for the system's folder, so that glibc and OpenGL do not come from it either.
set_run_paths() {
    local file
    for file in "${@:2}"; do
        patchelf --remove-rpath "$file"
        patchelf --page-size "$largest_page" --force-rpath \
            --set-rpath "\$ORIGIN/$(realpath --relative-to="${file%/*}" "$1"):/\$LIB:/usr/\$LIB" "$file"
    done
}

# require_portable FILE...: each loads with the oldest glibc, and on a kernel with the largest pages.
require_portable() {
    local file glibc offset address alignment
    for file; do
        glibc=$(readelf --version-info "$file" | grep -o 'GLIBC_2\.[0-9]*' | sort -V | tail -1) || glibc=GLIBC_2.0
        if ((${glibc#GLIBC_2.} > ${oldest_glibc#2.})); then
            echo "$file needs $glibc." >&2
            exit 1
        fi
        while read -r offset address alignment; do
            if ((alignment % largest_page || (address - offset) % largest_page)); then
                echo "$file would not load where pages have $largest_page bytes." >&2
                exit 1
            fi
        done < <(readelf --wide --segments "$file" | awk '$1 == "LOAD" { print $2, $3, $NF }')
    done
}
