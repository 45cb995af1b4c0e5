"""The libraries that Qt needs from a Linux system. The bootstrap reads this before pip has run."""

import os

from letterloom.base.translation import tr

# What Qt loads, and the Debian package that has it.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libcups.so.2": "libcups2",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
}
WAYLAND_LIBRARIES = {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}


def needed_libraries() -> dict[str, str]:
    """The libraries that Qt needs here, with their packages, including X11's or Wayland's."""
    return (
        QT_LIBRARIES
        | (X11_LIBRARIES if os.environ.get("DISPLAY") else {})
        | (WAYLAND_LIBRARIES if os.environ.get("WAYLAND_DISPLAY") else {})
    )


def missing_among(libraries: dict[str, str]) -> dict[str, str]:
    import ctypes  # imported late, to keep start-up light

    missing = {}
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing[library] = package
    return missing


def advice_on_missing_libraries() -> str:
    """A message that names Qt's missing libraries and how to install them, or "" if none is."""
    if not (missing := missing_among(needed_libraries())):
        return ""
    return tr(
        "Qt needs system libraries that are not installed: {libraries}. "
        "On Debian or Ubuntu, run: sudo apt install {packages}",
        libraries=", ".join(missing),
        packages=" ".join(missing.values()),
    )
