# shellcheck shell=sh disable=SC2154
# Sourced by install: whether the table gets Piper, the natural voice. $piper is yes, no, or empty for no change.

piper_is_set() {
    grep -qs '^ *piper *=' "$settings"
}

# Takes the files that hold the Pi's model and its memory. An upgrade keeps the voice that the table has.
choose_voice() {
    if [ -z "$piper" ] && [ ! -e "$settings" ] && grep -aqsE 'Raspberry Pi (Compute Module )?[45]' "$1" &&
        awk '$1 == "MemTotal:" { enough = $2 >= 800000 } END { exit !enough }' "$2"; then
        piper=yes
    fi
}

set_up_voice() {
    if [ "$piper" = no ]; then
        ! piper_is_set || sed -i 's/^ *piper *=/# piper =/' "$settings"
    elif [ "$piper" = yes ]; then
        echo "Fetching the natural voice..."
        if ! { pip_install "$here/..[piper]" && "$command" voice >/dev/null; }; then
            echo "The natural voice could not be fetched, so eSpeak NG will speak. To retry, run this with --piper." >&2
        elif ! piper_is_set; then
            sed -i 's/^# piper = /piper = /' "$settings"
            piper_is_set || "$command" voice # the settings have no such line, and this says what to add
        fi
    fi
}
