# shellcheck shell=sh
# Sourced by run, test and pin: makes .venv, and installs into it whatever has changed since the last time.

root=$(cd "$(dirname "$0")/.." && pwd)
venv=$root/.venv

fail() {
    echo "tablecrier: $*" >&2
    exit 1
}

find_python() {
    for python in python3 python3.13 python3.12 python3.11 python3.14 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            return
        fi
    done
    fail "Python 3.11 or later is needed."
}

make_venv() {
    find_python
    if command -v uv >/dev/null; then
        uv venv --quiet --python "$(command -v "$python")" "$venv"
    elif ! "$python" -m venv "$venv" >/dev/null 2>&1; then
        # Debian and Ubuntu leave pip's bootstrap out of Python. The system's pip can still fill a bare venv.
        if ! "$python" -m pip --version >/dev/null 2>&1 && command -v apt-get >/dev/null; then
            echo "Python lacks its venv module. Installing python3-venv..." >&2
            sudo=$([ "$(id -u)" = 0 ] || echo sudo)
            $sudo apt-get update -qq && $sudo apt-get install -qq -y "$("$python" -c \
                'import sys; print("python%d.%d-venv" % sys.version_info[:2])')" &&
                "$python" -m venv --clear "$venv" && return
        fi
        "$python" -m venv --clear --without-pip "$venv" || fail "Could not make $venv. Install python3-venv."
    fi
}

pip_install() {
    if command -v uv >/dev/null; then
        uv pip install --quiet --python "$venv/bin/python" "$@"
    elif "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
        "$venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@"
    else
        find_python
        "$python" -m pip --python "$venv/bin/python" install --quiet "$@"
    fi
}

# install NAME PIP-ARGUMENTS..., at the versions that were tested
install() {
    stamp=$venv/.installed-$1
    shift
    wanted="$(cat "$root/pyproject.toml" "$root/deploy/constraints.txt" | cksum) $*"
    [ -x "$venv/bin/python" ] || make_venv
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing into $venv..." >&2
        # A relative path, since uv splits this one at spaces.
        (cd "$root" && pip_install --constraint deploy/constraints.txt "$@") ||
            fail "The installation failed. The lines above say why."
        echo "$wanted" >"$stamp"
    fi
}
