# shellcheck shell=bash disable=SC2154
# Makes a scratch folder in private namespaces the working one, with a package index of the folder $wheels in it.
here=$(dirname "$(readlink -f "$0")")
build=${BUILD:-$here/../../build}
scratch=$(mktemp -d "${TMPDIR:-/var/tmp}/speed.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
# Below a folder that all can write, root would have another user load the files.
chmod 755 "$scratch" && mount --bind "$scratch" /srv && cd /srv || exit
mount -t tmpfs tmpfs /etc/profile.d # The user's shell is not what is measured.
ip link set lo up
unset LD_LIBRARY_PATH CUDA_HOME CUDA_PATH PIP_FIND_LINKS PYTHONDONTWRITEBYTECODE
mkdir home tmp index
export HOME=/srv/home TMPDIR=/srv/tmp SHELL=/bin/bash PATH=$build/tools/bin:/usr/bin:/bin

# As on PyPI, a wheel has a hash, and its metadata is a file of its own.
for wheel in "$wheels"/*.whl; do
    file=${wheel##*/}
    page=index/$(tr 'A-Z_.' 'a-z--' <<<"${file%%-*}")
    [[ $file != *+* ]] || continue
    mkdir -p "$page" && ln -s "$wheel" "$page"
    unzip -p -W "$wheel" '*.dist-info/METADATA' >"$page/$file.metadata"
    echo "<a href='$file#sha256=$(openssl dgst -sha256 -r "$wheel" | cut -c-64)' data-core-metadata='true'>$file</a>" >>"$page/index.html"
done

seconds() {
    local began=$EPOCHREALTIME
    "$@" &>log || { tail log >&2 && exit 1; }
    awk "BEGIN { printf \"%.1f\\n\", $EPOCHREALTIME - $began }"
}

port=8100
# serve BYTES_PER_SECOND: makes it the index of pip and uv
serve() {
    ((++port))
    "$here/server.py" index "$port" "$1" 2>/dev/null &
    export PIP_INDEX_URL=http://127.0.0.1:$port/ UV_DEFAULT_INDEX=http://127.0.0.1:$port/
    sleep 1
}
