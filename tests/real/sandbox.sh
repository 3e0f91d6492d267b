# shellcheck shell=bash
# Starts the script that reads this afresh, in a mount namespace where only the folder $1 can be written, and where the
# machine's own CUDA is out of sight, since it would stand in for a wheel that is not searched.
as_root=()
((EUID == 0)) || as_root=(--map-root-user)
[[ ${INSIDE-} ]] || INSIDE=1 exec unshare "${as_root[@]}" --mount "$0" "$@"
source_root=$(readlink -f "$(dirname "$0")/../..")
build=${BUILD:-$source_root/build}
mkdir -p "$1"/{home,tmp}
# Root would have another user load whatever lies below a folder that others can write, such as /var/tmp.
work=/srv
mount --bind "$1" $work

for folder in /usr/local/cuda*/; do [[ ! -d $folder ]] || mount -t tmpfs tmpfs "$folder"; done
: >"$work/ld.so.cache"
mount --bind "$work/ld.so.cache" /etc/ld.so.cache
mount -o remount,bind,ro /
export HOME=$work/home TMPDIR=$work/tmp UV_SYSTEM_CERTS=1 PYTHONDONTWRITEBYTECODE=1
PATH=/usr/sbin:/usr/bin:/sbin:/bin:$(dirname "$(command -v micromamba)")
unset LD_LIBRARY_PATH CUDA_HOME CUDA_PATH PIP_FIND_LINKS "${!XDG_@}"

fail() { echo "$*" && exit 1; }
# NVIDIA's server is never asked.
product() {
    local options=()
    case $1 in
    install | repair) options=(--user --mirror http://127.0.0.1:9) ;;
    undo) options=(--user) ;;
    esac
    "$build/bin/cudnn-setup" "${options[@]}" "$@"
}
add() { "$build/tools/bin/uv" -q pip install -p .venv "$@"; }
environment() { python3 -m venv --without-pip .venv && add pip "$@"; }

state() {
    find . \( -name .cudnn-setup -o -name __pycache__ \) -prune -o ! -type d ! -name .lock -printf '%p %m %s %l\n' | sort
}

# run_cases [NAME]...: the functions case_NAME, by default all, each in an empty project
run_cases() {
    local cases=("$@") name status=0
    ((${#cases[@]})) || mapfile -t cases < <(compgen -A function case_ | cut -d_ -f2-)
    for name in "${cases[@]}"; do
        rm -rf "$work/project" ~/.{bashrc,profile} ~/.local/{share,state}/cudnn-setup ~/.cache/{pip,uv}
        mkdir "$work/project"
        # Not in a condition, where errexit would be off.
        (cd "$work/project" && "case_$name") &>"$work/$name.log" &
        if wait $!; then
            echo "passed: $name"
        else
            echo "FAILED: $name: $(tail -1 "$work/$name.log")"
            status=1
        fi
    done
    return $status
}
