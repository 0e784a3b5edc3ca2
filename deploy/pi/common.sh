# shellcheck shell=sh disable=SC2034
# Sourced by install and uninstall: where everything goes.

program=/opt/tablecrier
settings=/etc/tablecrier/settings.toml
data=/var/lib/tablecrier
cache=/var/cache/tablecrier
command=/usr/local/bin/tablecrier
units="tablecrier.service tablecrier-power.path tablecrier-power.service tablecrier-hotspot.service"
udev_rules=/etc/udev/rules.d/70-tablecrier.rules
avahi_service=/etc/avahi/services/tablecrier.service
broker_conf=/etc/mosquitto/conf.d/tablecrier.conf
broker_acl=/etc/mosquitto/tablecrier.acl
broker_passwords=/etc/mosquitto/tablecrier.passwords
broker_unit=/etc/systemd/system/mosquitto.service
wifi_conf=/etc/NetworkManager/conf.d/tablecrier.conf
hotspot=/etc/NetworkManager/system-connections/tablecrier-hotspot.nmconnection

fail() {
    echo "tablecrier: $*" >&2
    exit 1
}

need_root() {
    [ "$(id -u)" = 0 ] || fail "Run this with sudo."
}

# False while an image is being built.
booted() {
    [ -d /run/systemd/system ]
}

# The owner may have put a unit of their own there.
remove_broker_unit() {
    ! grep -qsx 'Before=tablecrier.service' "$broker_unit" || rm "$broker_unit"
}

# Raspberry Pi OS keeps the radio off until it is told its country, which decides the lawful channels.
warn_if_radio_is_off() {
    [ "$(LC_ALL=C nmcli radio wifi 2>/dev/null)" = disabled ] || return 0
    echo 'Wi-Fi is switched off, so the hotspot cannot start. Run "sudo raspi-config nonint do_wifi_country US",' \
        "with your own country's two letters in place of US." >&2
}

reload_networks() {
    if booted && systemctl is-active --quiet NetworkManager; then
        nmcli general reload conf
        nmcli connection reload
    fi
}
