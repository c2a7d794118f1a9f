"""Every library and font that a download may hold. `tools.package` refuses any other."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import PureWindowsPath
from typing import NamedTuple


class Library(NamedTuple):
    name: str
    # Patterns for its files' names, without "lib" and without all from the first dot or hyphen.
    files: str
    licence: str
    source: str


_GITHUB = "https://github.com"
_GNOME = "https://gitlab.gnome.org/GNOME"
_XIPH = "https://gitlab.xiph.org/xiph"
LIBRARIES = (
    Library("Python", "python3*", "PSF", "https://www.python.org/downloads/source/"),
    Library("pygame-ce", "", "LGPL 2.1", f"{_GITHUB}/pygame-community/pygame-ce"),
    Library("SDL, with its image, mixer and ttf", "SDL2*", "zlib", f"{_GITHUB}/libsdl-org"),
    Library("zlib", "z zlib zlib1", "zlib", "https://zlib.net"),
    Library("FreeType", "freetype", "FreeType", "https://freetype.org"),
    Library("HarfBuzz", "harfbuzz", "Old MIT", f"{_GITHUB}/harfbuzz/harfbuzz"),
    Library("Brotli", "brotlicommon brotlidec", "MIT", f"{_GITHUB}/google/brotli"),
    Library("libffi", "ffi", "MIT", f"{_GITHUB}/libffi/libffi"),
    Library("libxmp", "xmp", "MIT", f"{_GITHUB}/libxmp/libxmp"),
    Library("libjpeg", "jpeg", "IJG", f"{_GITHUB}/libjpeg-turbo/libjpeg-turbo"),
    Library("libpng", "png16", "libpng", f"{_GITHUB}/pnggroup/libpng"),
    Library("LibTIFF", "tiff", "libtiff", "https://gitlab.com/libtiff/libtiff"),
    Library("WebP", "webp webpdemux sharpyuv", "BSD", f"{_GITHUB}/webmproject/libwebp"),
    Library("FLAC", "FLAC", "BSD", f"{_GITHUB}/xiph/flac"),
    Library("Ogg", "ogg", "BSD", f"{_XIPH}/ogg"),
    Library("Vorbis", "vorbis vorbisenc vorbisfile", "BSD", f"{_XIPH}/vorbis"),
    Library("Opus", "opus", "BSD", f"{_XIPH}/opus"),
    Library("opusfile", "opusfile", "BSD", f"{_XIPH}/opusfile"),
    Library("WavPack", "wavpack", "BSD", f"{_GITHUB}/dbry/WavPack"),
    Library("PCRE2", "pcre2", "BSD", f"{_GITHUB}/PCRE2Project/pcre2"),
    Library("PortMidi", "portmidi", "Apache 2.0", f"{_GITHUB}/PortMidi/portmidi"),
    Library("ALSA", "asound", "LGPL 2.1", f"{_GITHUB}/alsa-project/alsa-lib"),
    Library("FluidSynth", "fluidsynth", "LGPL 2.1", f"{_GITHUB}/FluidSynth/fluidsynth"),
    Library("libsndfile", "sndfile", "LGPL 2.1", f"{_GITHUB}/libsndfile/libsndfile"),
    Library("mpg123", "mpg123", "LGPL 2.1", "https://www.mpg123.de"),
    Library("GLib", "glib gio gmodule gobject", "LGPL 2.1", f"{_GNOME}/glib"),
    Library("glibmm", "glibmm giomm", "LGPL 2.1", f"{_GNOME}/glibmm"),
    Library("libsigc++", "sigc", "LGPL 3", f"{_GITHUB}/libsigcplusplus/libsigcplusplus"),
    Library("util-linux", "blkid mount", "LGPL 2.1", f"{_GITHUB}/util-linux/util-linux"),
    Library("libselinux", "selinux", "public domain", f"{_GITHUB}/SELinuxProject/selinux"),
    Library("Prism", "prism", "MPL 2.0", f"{_GITHUB}/ethindp/prism"),
    Library(
        "Microsoft's C runtime",
        "VCRUNTIME140* ucrtbase api",
        "Microsoft's terms",
        "https://visualstudio.microsoft.com/license-terms/",
    ),
    Library("The font Arimo", "Arimo", "SIL OFL 1.1", f"{_GITHUB}/googlefonts/Arimo"),
)
# Python's own modules, and those of its packages, come under their packages' licences.
_LIBRARY_FILE = re.compile(r"(?=lib.*\.so|.*\.(?:dll|DLL|dylib|ttf|otf)$)(?:lib)?([\w+]+)")


def unlisted(files: Iterable[str]) -> list[str]:
    """Those of a download's files that are libraries or fonts, and are not listed above."""
    patterns = [pattern for library in LIBRARIES for pattern in library.files.split()]
    return sorted(
        file
        for file in files
        if (found := _LIBRARY_FILE.match(PureWindowsPath(file).name))
        and not any(fnmatchcase(found[1], pattern) for pattern in patterns)
    )
