# shellcheck shell=sh
# What deploy/check-install runs inside its Debian root. systemd is not running there, so `start_table`
# takes the unit's user, folder, environment and commands from the installed file.
set -eu
# shellcheck source=deploy/pi/common.sh
. /source/deploy/pi/common.sh
unit=/etc/systemd/system/tablecrier.service

# check CLAIM COMMAND...
check() {
    claim=$1
    shift
    if ! "$@"; then
        tail /tmp/table.log /var/log/mosquitto/mosquitto.log 2>/dev/null || true
        fail "FAILED: $claim"
    fi
    echo "ok: $claim"
}

soon() {
    for _ in $(seq 300); do
        ! "$@" >/dev/null 2>&1 || return 0
        sleep 0.2
    done
    return 1
}

fails() { ! "$@" >/dev/null 2>&1; }
says() { words=$1 && shift && "$@" 2>&1 | grep -F -- "$words" >/dev/null; }
installer() { /source/deploy/install --wheels /wheels "$@"; }
setting() { sed -n "s/^$1=//p" "$unit"; }
api() { path=$1 && shift && curl --silent --fail "$@" "http://127.0.0.1:8080/$path"; }
kept() { cat "$settings" "$data/code" /boot/firmware/config.txt /etc/hosts | cksum; }

# shellcheck disable=SC2046
become_service() {
    install -d -o "$(setting User)" "/run/$(setting RuntimeDirectory)"
    cd "$(setting WorkingDirectory)"
    umask "$(setting UMask)"
    exec setpriv --reuid "$(setting User)" --regid "$(setting User)" --init-groups --no-new-privs --bounding-set -all \
        env HOME="$data" NOTIFY_SOCKET=/run/notify WATCHDOG_USEC=1000000 $(setting Environment) $(setting "$1") </dev/null
}

condition() { (become_service ExecCondition); }

start_table() {
    check "the unit's ExecCondition passes" condition
    : >/tmp/notified
    become_service ExecStart >/tmp/table.log 2>&1 &
    table=$!
    check "its ExecStart tells systemd that it is ready" soon grep READY=1 /tmp/notified
}

stop_table() {
    kill "$table"
    check "it stops cleanly" wait "$table"
}

check_install() {
    # What Raspberry Pi OS comes with, and the tools of these checks.
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends \
        systemd udev network-manager curl iproute2 mosquitto-clients socat >/dev/null 2>&1
    printf '127.0.0.1\tlocalhost\n127.0.1.1\traspberrypi\n' >/etc/hosts
    mkdir -p /boot/firmware
    printf '#dtparam=spi=on\n[cm4]\notg_mode=1\n' >/boot/firmware/config.txt

    check "the installer runs" installer --name games --hotspot
    check "SPI is on, for every model" says '[all]' grep -B2 '^dtparam=spi=on' /boot/firmware/config.txt
    check "the Pi has its name" grep -qx games /etc/hostname
    check "the units are enabled" systemctl is-enabled --quiet tablecrier.service
    check "the shutdown watcher is enabled" systemctl is-enabled --quiet tablecrier-power.path
    # shellcheck disable=SC2086
    check "systemd accepts the units" test -z "$(systemd-analyze verify --recursive-errors=no $units 2>&1)"
    check "Mosquitto starts before the table" grep -qx Before=tablecrier.service "$broker_unit"
    check "and waits for no network" fails grep '^[^#].*network' "$broker_unit"
    systemd-analyze security --offline=yes "$unit" | tail -n 1
    if udevadm verify --help >/dev/null 2>&1; then
        check "udev accepts the rules" udevadm verify --no-summary "$udev_rules"
    fi
    check "NetworkManager accepts the hotspot" says mode=ap nmcli --offline connection modify ipv4.may-fail yes <"$hotspot"
    check "secrets are private" test -z "$(find "$settings" "$data" "$hotspot" "$broker_passwords" -perm /o=rwx)"
    check "RPi.GPIO was not installed" fails "$program/current/bin/python" -m pip show RPi.GPIO
    check "evdev, spidev and mpremote import" "$program/current/bin/python" -c 'import evdev, spidev, mpremote'
}

check_first_game() {
    check "the doctor finds the broker" says "accepts the table's login" tablecrier doctor
    check "the doctor gets as far as the missing SPI device" says "SPI is off" tablecrier doctor
    check "the firmware command looks for a Pico" says "needs one Pico" tablecrier firmware
    start_table
    check "it feeds the watchdog" soon grep WATCHDOG=1 /tmp/notified
    check "it says that it is ready" says "The table is ready" api api/speech
    check "it says what is wrong" soon says "SPI is off" api api/speech
    check "it serves the dashboard" says "<title>" api ''
    check "a stranger sees it online" says online mosquitto_sub -t tablecrier/v1/table/status -C 1 -W 10
    check "a stranger cannot publish" says "Not authorized" mosquitto_pub -V 5 -q 1 -t tablecrier/v1/table/status -m x
    check "the doctor asks the running table" says "Broker connection: good" tablecrier doctor
    check "a game starts" says '"prompt":{' api api/game --header "Authorization: Bearer $(tablecrier code)" \
        --json '{"game": "castle-panic", "players": ["Ann"]}'
    stop_table
}

check_upgrades() {
    echo '# my own note' >>"$settings"
    before=$(kept) release=$(readlink "$program/current") wifi=$(cksum <"$hotspot")
    sed -i 's/^autoconnect=false/autoconnect-priority=-999/' "$hotspot" # the first release's line, which an upgrade mends
    check "an upgrade with no wheels fails" fails /source/deploy/install --wheels /mnt
    check "and leaves the old release alone" test "$(echo "$program"/release.*)" = "$release"
    check "the installer runs again" installer --name games --hotspot 2>/dev/null
    check "it replaces the release" test ! -e "$release"
    check "it changes no setting or password" test "$(kept) $(cksum <"$hotspot")" = "$before $wifi"

    check "the uninstaller runs" /source/deploy/uninstall
    check "it leaves only the settings and the data" test "$(find /etc /opt /usr/local /var/lib -iname '*tablecrier*' \
        ! -path "$data/*" | sort | xargs)" = "/etc/tablecrier $data"
    check "Mosquitto has its own unit back" test ! -e "$broker_unit"
    check "it can run twice" /source/deploy/uninstall
    check "a new install runs" installer 2>/dev/null
}

check_play() {
    ip link set lo up
    socat -u UNIX-RECV:/run/notify,mode=666 OPEN:/tmp/notified,creat,append &
    install -d -o mosquitto /run/mosquitto /var/log/mosquitto
    mosquitto -c /etc/mosquitto/mosquitto.conf &
    broker=$!
    check "Mosquitto starts" soon mosquitto_sub -t x -E
    check_first_game
    kill "$broker" && wait "$broker"
    check_upgrades
    mosquitto -c /etc/mosquitto/mosquitto.conf &
    start_table
    check "the game is still there" says castle-panic api api/state
    check "the broker still takes its password" soon says "Broker connection: good" tablecrier doctor
    stop_table
    echo 'oops = 1' >>"$settings"
    check "a mistake in the settings calls off the start" fails condition
    check "and is named" says "oops is not a setting" condition
}

"check_$1"
