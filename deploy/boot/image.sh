#!/bin/sh
# Usage: image.sh CACHE plain|extras|released
# Brings CACHE/KIND.img up to date: Debian Trixie, after the real installer has run. `released` has the first release.
set -eu
repository=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=deploy/pi/common.sh
. "$repository/deploy/pi/common.sh"
# shellcheck source=deploy/debian.sh
. "$repository/deploy/debian.sh"
store=$1 kind=$2
first_release=e971b39
need_root
choose_debian trixie

# when_changed STAMP STEP PATH... runs the step, unless it has run with these files of the repository as they are now.
when_changed() {
    stamp=$store/$1.stamp step=$2
    shift 2
    wanted=$(cd "$repository" && git ls-files -z --cached --others --exclude-standard "$@" | sort -z | xargs -0 cat | cksum)
    [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ] || return 0
    rm -f "$stamp"
    "$step"
    echo "$wanted" >"$stamp"
}

# What Raspberry Pi OS comes with, and the tools of the checks.
build_system() {
    echo "Bootstrapping Debian..."
    rm -rf --one-file-system "$root"
    bootstrap
    inside apt-get update -qq
    inside DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
        linux-image-amd64 tiny-initramfs systemd-sysv udev dbus kmod network-manager wpasupplicant cloud-init \
        python3-venv alsa-utils avahi-daemon curl iproute2 iw mosquitto-clients >"$root.log" 2>&1 ||
        fail "$(tail "$root.log")"
    inside mktirfs -o /boot/initrd -m no -M no --include-modules=virtio_blk,crc32c_generic,ext4 "$(ls "$root/lib/modules")"
    cp "$root"/boot/vmlinuz-* "$store/kernel"
    mv "$root/boot/initrd" "$store/initrd"
}

# As Raspberry Pi Imager leaves a card. cloud-init may read that folder, and look nowhere else.
act_as_imager() {
    mkdir -p "$root/boot/firmware"
    printf '#cloud-config\nhostname: raspberrypi\nmanage_etc_hosts: true\n' >"$root/boot/firmware/user-data"
    printf 'instance-id: imager\ndsmode: local\n' >"$root/boot/firmware/meta-data"
    printf 'datasource_list: [NoCloud]\ndatasource: {NoCloud: {seedfrom: "file:///boot/firmware/"}}\n%s\n' \
        'network: {config: disabled}' >"$root/etc/cloud/cloud.cfg.d/99-imager.cfg"
    echo raspberrypi >"$root/etc/hostname"
    printf '127.0.0.1\tlocalhost\n127.0.1.1\traspberrypi\n' >"$root/etc/hosts"
}

run_installer() {
    echo "Running the installer for the $kind image..."
    rm -rf --one-file-system "$root" "$store/$kind.program.stamp"
    cp -a "$store/system" "$root"
    act_as_imager
    copy_source
    from=/source wanted_extras=hub
    set -- --wheels /wheels --build usb --name games --hotspot
    case $kind in
    extras)
        wanted_extras=hub,camera,listen,piper
        set -- "$@" --piper --camera --listen
        cp /etc/ssl/certs/ca-certificates.crt "$root/authorities" # the models are fetched as this machine would
        ;;
    released)
        from=/released
        mkdir "$root$from"
        git -C "$repository" archive "$first_release" | tar -C "$root$from" -x
        download x86_64 "$root/wheels" "$root${from}[hub]"
        ;;
    esac
    download x86_64 "$root/wheels" "${repository}[$wanted_extras]" hatchling
    download x86_64 "$root/wheels" --no-deps mfrc522==0.0.7
    inside SSL_CERT_FILE=/authorities "$from/deploy/install" "$@" >"$root.log" 2>&1 || fail "$(tail "$root.log")"
    inside ldconfig
    inside systemd-machine-id-setup 2>/dev/null
    inside /lib/systemd/systemd-update-done # or every start would do a first start's chores
    sed -i '/^\[speech\]/a buffer_ms = 600' "$root$settings" # an emulated processor leaves gaps in the sound
    installed=yes
}

make_disk() {
    echo "Making the $kind disk..."
    copy_source
    if [ "$kind" != released ] && [ -z "$installed" ]; then
        inside "$program/current/bin/python" -m pip install --quiet --no-index --find-links /wheels \
            --no-deps --force-reinstall /source
    fi
    cp "$repository"/deploy/boot/guest/*.service "$root/etc/systemd/system/"
    rm -f "$store/$kind.img"
    mke2fs -q -t ext4 -E lazy_itable_init=0 -d "$root" "$store/$kind.img" 4G >/dev/null
}

mkdir -p "$store"
root=$store/system
[ -e "$store/initrd" ] || build_system
root=$store/$kind installed=
when_changed "$kind.installer" run_installer deploy/install deploy/pi deploy/constraints.txt
when_changed "$kind.program" make_disk controller engines firmware pyproject.toml deploy/boot/guest
