#!/bin/sh
# Installs Duck-Man for this user, and adds it to the applications menu.
set -eu
cd "$(dirname "$0")"

program="$HOME/.local/bin/duckman"
data="${XDG_DATA_HOME:-$HOME/.local/share}"
icon="$data/icons/hicolor/256x256/apps/duckman.png"
entry="$data/applications/duckman.desktop"

install -D duckman "$program"
install -D -m 644 duckman.png "$icon"
mkdir -p "$data/applications"
# The entry gets the program's full path, because the desktop's PATH may lack its folder.
{
    grep -v '^Exec=' duckman.desktop
    printf 'Exec="%s"\n' "$program"
} >"$entry"

echo "Duck-Man is in your applications menu. To uninstall it, delete these files:"
printf '  %s\n' "$program" "$icon" "$entry"
