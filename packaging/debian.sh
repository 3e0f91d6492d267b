# shellcheck shell=bash disable=SC2034,SC2154
# Debian 12's libraries and headers for the packages' processor, unpacked in a folder. None of its programs is run.

debian=$work/debian
triplet=$processor-linux-gnu
debian_libraries=$debian/usr/lib/$triplet

# Qt's headers are that folder's, while moc, rcc and lrelease are this machine's, which are of the same Qt 6.4.
host_cmake=/usr/lib/$HOSTTYPE-linux-gnu/cmake
debian_qt_options=(-DQt6_DIR="$debian_libraries/cmake/Qt6" -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$host_cmake")
for qt_tools in Qt6{Core,DBus,Gui,Widgets,Linguist}Tools; do
    debian_qt_options+=("-D${qt_tools}_DIR=$host_cmake/$qt_tools")
done

unpack_debian() {
    local wanted link
    "$root/bootstrap" need mmdebstrap debian-archive-keyring
    wanted="libc6-dev libstdc++6 $(xargs <"$root/packaging/libraries")"
    [[ $(cat "$debian/wanted" 2>/dev/null) != "$wanted" ]] || return 0
    rm -rf "$debian"
    mmdebstrap --quiet --mode=chrootless --variant=extract --skip=check/qemu,essential/unlink,cleanup/apt/cache \
        --architectures="$debian_architecture" --include="$wanted" bookworm "$debian"
    # A link such as libm.so, to /lib/..., would lead out of the folder.
    find "$debian_libraries" -lname '/*' | while read -r link; do
        ln -sfn --relative "$debian$(readlink "$link")" "$link"
    done
    echo "$wanted" >"$debian/wanted"
}
