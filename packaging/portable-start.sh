# shellcheck shell=sh
# The portable file begins with this, and makeself's script follows. That script only unpacks: it would give the
# program its own umask, variables and exit status after Ctrl-C, and would keep options such as --help for itself.
cudnn_setup_start() {
    while :; do
        case ${1-} in
        -q | --quiet | --noprogress | --nox11 | --accept | --nodiskspace | --nochown) shift ;;
        --noexec | --target | --keep | --check | --info | --list | --lsm | --tar | --dumpconf) return ;; # makeself's.
        --) shift && break ;;
        *) break ;;
        esac
    done

    # Only the program gets the user's LD_LIBRARY_PATH, which may be wrong.
    cudnn_setup_folder=$(unset LD_LIBRARY_PATH && mktemp -d -t cudnn-setup.XXXXXX) || exit 2
    trap 'unset LD_LIBRARY_PATH; rm -rf "$cudnn_setup_folder"' EXIT
    trap : HUP INT TERM
    (
        unset LD_LIBRARY_PATH
        umask 022 # Under sudo the files are root's, and the program goes on as the user.
        /bin/sh "$0" --quiet --noexec --target "$cudnn_setup_folder" && chmod 755 "$cudnn_setup_folder"
    ) >&2 || exit 2
    if [ ! -x "$cudnn_setup_folder/bin/cudnn-setup" ]; then
        echo "Programs may not run from ${TMPDIR:-/tmp}. Set TMPDIR to a folder where they may, such as your home." >&2
        exit 2
    fi
    "$cudnn_setup_folder/bin/cudnn-setup" "$@"
    exit
}
cudnn_setup_start "$@"
