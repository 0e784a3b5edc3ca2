# shellcheck shell=sh disable=SC2154
# Sourced by install: whether the table listens and sees. $listen and $camera are yes, no, or empty for no change.

is_fitted() {
    grep -qs "^ *\[$1\]" "$settings"
}

has_module() {
    "$program/current/bin/python" -I -c "import importlib.util as u; assert u.find_spec('$1')" 2>/dev/null
}

# Sets $extras, for pip. An upgrade keeps those that the table has.
choose_extras() {
    extras=pi
    if [ "$piper" != no ] && piper_is_set; then
        extras=$extras,piper
    fi
    if [ -z "$listen" ] && { is_fitted listening.microphone || has_module ctranslate2; }; then
        listen=kept
    fi
    case $listen in yes | kept) extras=$extras,listen ;; esac
    if [ "$camera" = yes ] || { [ -z "$camera" ] && has_module rapidocr; }; then
        extras=$extras,camera
    fi
}

# Adds a heading to the settings, unless it would spoil them, as it does when its pin is taken.
fit() {
    ! is_fitted "$1" || return 0
    size=$(wc -c <"$settings")
    printf '\n[%s]\n' "$1" >>"$settings"
    if ! "$command" doctor --settings-only >/dev/null; then
        truncate --size "$size" "$settings"
        echo "[$1] could not be added to $settings. docs/controls.md says how to set it up." >&2
    fi
}

set_up_listening() {
    if [ "$listen" = no ]; then
        sed -i -E '/^ *\[/h; G; /\n *\[(listening\.microphone|panel\.talk_button)\]/s/^ *[^ #\n]/# &/; s/\n.*//' "$settings"
    elif [ -n "$listen" ]; then
        echo "Fetching the recognizer's model..."
        if ! "$command" listen >/dev/null; then
            echo "The model could not be fetched, so the table cannot listen. To retry, run this with --listen." >&2
        elif [ "$listen" = yes ]; then
            fit listening.microphone
            if is_fitted listening.microphone && is_fitted panel.buttons; then
                fit panel.talk_button
            fi
        fi
    fi
}
