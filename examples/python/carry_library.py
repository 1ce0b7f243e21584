"""Puts libmancala inside the package. meson.build runs this in two ways:

    build FOLDER LIBRARY MESON...   builds in FOLDER, and leaves the file LIBRARY and its licence
    dist                            adds the library's sources to a source distribution

The library lies above this folder, where Meson cannot take it as a subproject.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
CARRIED = "libmancala"  # the folder of a source distribution that has the library's sources
FILES = ["LICENSE", "meson.build", "meson_options.txt"]
FOLDERS = ["docs", "include", "lib", "pkgconfig"]
OPTIONS = ["-Ddefault_library=shared", "-Djoined=true"]
OPTIONS += ["-Ddocs=disabled", "-Dexamples=disabled", "-Dtests=disabled"]


def copy_sources(target: Path) -> None:
    """Copies all that the library's own build reads."""
    sources = HERE / CARRIED if (HERE / CARRIED).is_dir() else HERE.parent.parent
    if not (sources / "include/mancala").is_dir():
        sys.exit("The library's sources are missing: install from a whole clone, or from an sdist.")
    for folder in FOLDERS:
        shutil.copytree(sources / folder, target / folder, dirs_exist_ok=True)
    for file in FILES:
        shutil.copy2(sources / file, target)


def build(folder: Path, library: Path, meson: list[str]) -> None:
    """Builds a copy, so that a compiler cache sees the same paths wherever the sources were."""
    sources, objects = folder / "sources", folder / "objects"
    copy_sources(sources)
    if not (objects / "build.ninja").exists():
        subprocess.run([*meson, "setup", str(objects), str(sources), *OPTIONS], check=True)
    subprocess.run([*meson, "compile", "-C", str(objects)], check=True)
    library.unlink(missing_ok=True)  # a running program may have it mapped
    shutil.copy(objects / "lib" / library.name, library)
    shutil.copy(sources / "LICENSE", library.parent)


if __name__ == "__main__":
    if sys.argv[1] == "dist":
        copy_sources(Path(os.environ["MESON_DIST_ROOT"], CARRIED))
    else:
        build(Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:])
