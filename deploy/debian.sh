# shellcheck shell=sh disable=SC2154
# Sourced by check-install and boot/image.sh: a Debian root, in the folder $root, for the installer to run in.

choose_debian() {
    case $1 in
    bookworm) python=3.11 glibc=36 ;;
    trixie) python=3.13 glibc=41 ;;
    *) return 1 ;;
    esac
    debian=$1
}

bootstrap() {
    debootstrap --variant=minbase "$debian" "$root" >"$root.log" || fail "$(tail "$root.log")"
    printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d" # packages must start no services here
    chmod +x "$root/usr/sbin/policy-rc.d"
}

# download PROCESSOR FOLDER REQUIREMENT...
download() {
    processor=$1 folder=$2
    shift 2
    for platform in manylinux2014 $(seq -f manylinux_2_%g 17 "$glibc"); do
        set -- --platform "${platform}_$processor" "$@"
    done
    python3 -m pip download --quiet --only-binary :all: --python-version "$python" --dest "$folder" \
        --constraint "$repository/deploy/constraints.txt" "$@"
}

copy_source() {
    rm -rf "$root/source"
    mkdir "$root/source"
    git -C "$repository" ls-files -z --cached --others --exclude-standard |
        tar -C "$repository" --null -T - -c | tar -C "$root/source" -x
}

# inside [--net] [NAME=VALUE]... COMMAND...
# Its mounts and processes end with the command. --net gives it a network of its own in place of this machine's.
inside() {
    network=
    [ "$1" != --net ] || { network=--net && shift; }
    unshare $network --mount --pid --fork --kill-child --mount-proc="$root/proc" \
        chroot "$root" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin LANG=C.UTF-8 "$@"
}
