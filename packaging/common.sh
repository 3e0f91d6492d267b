# shellcheck shell=bash disable=SC2034,SC2154
# What the scripts that make packages share. docs/packages.md says which package is for whom.

umask 022
root=$(readlink -f "${BASH_SOURCE%/*}/..")
packages=$root/build/packages
version=$(sed -n 's/^project(cudnn-setup VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
maintainer=${DEBEMAIL:-cuDNN Setup developers <cudnn-setup@example.org>}
summary="installer and repair tool for NVIDIA cuDNN"
description="Puts the right cuDNN into a CUDA toolkit, finds the cause when programs cannot
load it, and tests it on the GPU. Every change is shown first, is made all or
nothing, and can be undone. It holds no file of NVIDIA's."

# The first argument names the processor that the packages are for, as `uname -m` does there.
processor=${1:-$HOSTTYPE}
if [[ ! -f $root/packaging/processors/$processor ]]; then
    echo "There are no packages for $processor. Choose one of: $(cd "$root/packaging/processors" && echo *)" >&2
    exit 2
fi
# shellcheck source=/dev/null
. "$root/packaging/processors/$processor"
work=$root/build/packaging-$processor
is_native() { [[ $processor == "$HOSTTYPE" ]]; }

# In batches, a fresh build reads Qt's headers far less often.
cmake_options=(-G Ninja -DBUILD_TESTING=OFF -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=20)
# Libraries and headers come only from the folders that each build names, and never from this machine.
cmake_options+=(-DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY}"=ONLY")
is_native || cmake_options+=(-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR="$processor")

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$packages" "$work"

# finish_usr FOLDER: adds what a distribution expects beside what CMake has installed in its /usr.
finish_usr() {
    local program size
    gzip -9n "$1/share/man/man1/cudnn-setup.1"
    for program in "$1"/bin/cudnn-setup-*; do
        ln -s cudnn-setup.1.gz "$1/share/man/man1/${program##*/}.1.gz"
    done
    [[ -d $1/share/icons ]] || return 0
    "$root/bootstrap" need librsvg2-bin
    for size in 48 64 128; do
        rsvg-convert -w $size -h $size "$root/resources/icons/cudnn-setup.svg" |
            install -Dm644 /dev/stdin "$1/share/icons/hicolor/${size}x$size/apps/cudnn-setup.png"
    done
}

# write_deb TREE NAME SUMMARY DEPENDS RECOMMENDS
# There is no maintainer script, so purging leaves cuDNN, the journal and the backups as they are.
write_deb() {
    local tree=$1 name=$2 others
    others=$(printf '%s\n' cudnn-setup{,-cli,-standalone} | grep -vx "$name" | paste -sd,)
    install -Dm644 "$root/LICENSE" "$tree/usr/share/doc/$name/copyright"
    printf '%s (%s) stable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' "$name" "$version" "$version" \
        "$maintainer" "$(date -R)" | gzip -9n >"$tree/usr/share/doc/$name/changelog.gz"
    mkdir "$tree/DEBIAN"
    (cd "$tree" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
    cat >"$tree/DEBIAN/control" <<END
Package: $name
Version: $version
Architecture: $debian_architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$tree/usr" | cut -f1)
Depends: $4
Recommends: $5
Conflicts: $others
Replaces: $others
Section: science
Priority: optional
Description: $3
 ${description//$'\n'/$'\n' }
END
    # Debian 11's dpkg cannot read zstd, which is the default on Ubuntu.
    dpkg-deb --root-owner-group -Zxz --build "$tree" "$packages"
}
