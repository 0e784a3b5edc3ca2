"""Checks of the machine's name and Wi-Fi. A second simulated radio plays the phone, then the router."""

import time

from deploy.boot.bench import NO_CLOUD_INIT, Bench
from deploy.boot.claims import expect, wait_for
from deploy.boot.machine import Machine

_HOTSPOT = "tablecrier-hotspot"
_PROFILE = f"/etc/NetworkManager/system-connections/{_HOTSPOT}.nmconnection"
_AWAY = "ip netns exec away"


def name(bench: Bench) -> None:
    """The name that the installer gave outlasts cloud-init, set up as Raspberry Pi Imager leaves it."""
    with bench.boot("systemd.mask=tablecrier.service", "systemd.mask=NetworkManager.service") as table:
        hosts = table.machine.run("cat /etc/hosts")
        expect("cloud-init has rewritten /etc/hosts", "manage_etc_hosts" in hosts, hosts)
        expect("the new name is in it", "\n127.0.1.1 games " in hosts, hosts)
        expect("the machine has that name", table.machine.run("uname -n") == "games")


def hotspot(bench: Bench) -> None:
    """The hotspot starts at power-on with no known network, and never when one drops in play."""
    with bench.boot(NO_CLOUD_INIT, "modules_load=mac80211_hwsim") as table:
        machine = table.machine
        machine.run("ip netns add away && iw phy phy1 set netns name away")
        table.wait_until_started()
        wait_for("the hotspot", lambda: _network(machine) == _HOTSPOT, 180, 3)
        password = machine.run(f"sed -n 's/^psk=//p' {_PROFILE}")
        _start_radio(machine, f'ssid="games"\npsk="{password}"')
        page = f"{_AWAY} curl --silent --max-time 5 http://10.42.0.1:8080/"
        machine.run(f"{_AWAY} ip address add 10.42.0.2/24 dev wlan1")
        reply = wait_for("the dashboard", lambda: machine.run(page, check=False), pause=2)
        expect("a phone joins the hotspot by its password, and gets the dashboard", "<title>" in reply, reply)
        _stop_radio(machine)
        _check_known_network(machine)


def _check_known_network(machine: Machine) -> None:
    router = 'ssid="home"\nmode=2\nfrequency=2412\nkey_mgmt=NONE'
    _start_radio(machine, router)
    machine.run(
        "nmcli connection add type wifi con-name home ssid home ipv4.method manual "
        f"ipv4.addresses 10.43.0.2/24 ipv6.method disabled && nmcli connection down {_HOTSPOT}"
    )
    wait_for("the known network", lambda: _network(machine) == "home", pause=2)
    machine.run(f"systemctl start --wait {_HOTSPOT}")
    expect("on a known network, the hotspot's service leaves it be", _network(machine) == "home")
    _stop_radio(machine)
    wait_for("the network to drop", lambda: not _network(machine), pause=2)
    time.sleep(30)
    expect("when that network drops, the hotspot does not take over", not _network(machine))
    saving = "iw dev wlan0 get power_save"
    machine.run("iw dev wlan0 set power_save on")  # as a Pi's radio starts, and the simulated one does not
    expect("the radio saves power", machine.run(saving).endswith("on"))
    _start_radio(machine, router)
    joined = wait_for("Wi-Fi", lambda: _network(machine), pause=2)
    expect("that network is joined again on its return", joined == "home", joined)
    expect("joining it turns power saving off", machine.run(saving).endswith("off"))


def _network(machine: Machine) -> str:
    """The one that the table's radio has joined or serves, if any."""
    shown = machine.run("nmcli --get-values GENERAL.STATE,GENERAL.CONNECTION device show wlan0", check=False)
    return shown.splitlines()[-1] if shown.startswith("100") else ""


def _start_radio(machine: Machine, network: str) -> None:
    machine.write("/run/away.conf", f"network={{\n{network}\n}}\n".encode())
    machine.run(f"systemd-run --collect --unit=away {_AWAY} wpa_supplicant -i wlan1 -c /run/away.conf")


def _stop_radio(machine: Machine) -> None:
    machine.run("systemctl stop away")
