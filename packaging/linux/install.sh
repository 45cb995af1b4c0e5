#!/bin/sh
# Add Letterloom to this user's menu, and open .loom files with it.
# Beside the stand-alone app it uses that; elsewhere, the `letterloom` on the PATH.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$here/letterloom icon=$here/letterloom.png
if [ ! -x "$program" ]; then
  program=$(command -v letterloom) || { echo "Install letterloom first." >&2; exit 1; }
  icon=$here/../letterloom.png
fi

install -Dm644 "$icon" "$data/icons/hicolor/256x256/apps/letterloom.png"
rm -f "$data/metainfo/org.letterloom.Letterloom.metainfo.xml"  # its name in earlier releases
install -Dm644 -t "$data/metainfo" "$here/local.letterloom.Letterloom.metainfo.xml"
install -Dm644 -t "$data/mime/packages" "$here/letterloom-mime.xml"
mkdir -p "$data/applications"
{
  grep -v '^Exec=' "$here/letterloom.desktop"
  printf 'Exec="%s" %%f\n' "$program"
} > "$data/applications/letterloom.desktop"
update-mime-database "$data/mime"
if command -v update-desktop-database >/dev/null; then
  update-desktop-database "$data/applications"
fi
