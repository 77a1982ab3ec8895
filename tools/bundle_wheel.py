#!/usr/bin/env python3
"""Make a wheel that was built in the environment of environment.yml self-contained. `./dev wheel` runs this there.

It adds every library but glibc, with Qt's and Graphviz's plugins, a font and the notices. The libraries and their C++
symbols get names of their own, since the process may hold another libstdc++, protobuf or Qt.
"""

import argparse
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from elftools.elf.elffile import ELFFile

ENV = Path(sys.prefix)
GLIBC = re.compile(r"(lib(c|m|dl|rt|pthread|resolv|util)\.so|ld-linux)")
OLDEST_GLIBC = 28
LARGEST = 100_000_000
QT_PLUGINS = (
    *("platforms/libqxcb.so", "platforms/libqoffscreen.so", "platforms/libqwayland.so", "iconengines/*"),
    *("imageformats/*", "platforminputcontexts/*", "platformthemes/*portal*"),
    *("wayland-shell-integration/libxdg-shell.so", "wayland-decoration-client/*"),
)
# These have symbols in C that belong to their C++.
WHOLLY_RENAMED = ("libstdc++", "libprotobuf", "libonnx", "libabsl", "libutf8")
COMPILED_IN = ("eigen", "cli11", "nlohmann_json", "pybind11", "flatbuffers")
FONTS = """<fontconfig>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <dir prefix="relative">.</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
"""


def run(*words: str | Path) -> str:
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


def own_name(library: str) -> str:
    return library.replace(".so", "-opscope.so", 1)


def is_foreign(library: str) -> bool:
    return not GLIBC.match(library) and not library.startswith("libopscope")


class Bundle:
    def __init__(self, package: Path) -> None:
        self.package = package
        self.sources: set[Path] = set()

    def add(self, source: Path, place: str) -> Path:
        target = self.package / place
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
        self.sources.add(source.resolve())
        return target

    def programs(self) -> list[Path]:
        return [self.package / "bin/opscope", *(path for path in self.package.rglob("*.so*") if path.is_file())]

    def add_what_is_loaded_late(self) -> None:
        plugins = ENV / "lib/qt6/plugins"
        for plugin in (path for pattern in QT_PLUGINS for path in plugins.glob(pattern)):
            self.add(plugin, f"plugins/{plugin.relative_to(plugins)}")
        for language in ("de", "zh_CN"):
            for catalogue in ENV.glob(f"share/qt6/translations/qtbase_{language}.qm"):
                self.add(catalogue, f"translations/{catalogue.name}")
        (self.package / "bin/qt.conf").write_text("[Paths]\nPrefix=..\nPlugins=plugins\nTranslations=translations\n")

        (catalogue,) = ENV.glob("lib/graphviz/config*")
        entry = re.search(r"^(libgvplugin_dot_layout\S+) .*?^}\n", catalogue.read_text(), re.MULTILINE | re.DOTALL)
        assert entry
        self.add(catalogue.with_name(entry[1]), f"plugins/graphviz/{entry[1]}")
        (self.package / "plugins/graphviz" / catalogue.name).write_text(entry[0])

        self.add(ENV / "fonts/DejaVuSans.ttf", "fonts/DejaVuSans.ttf")
        (self.package / "fonts/fonts.conf").write_text(FONTS)

    def add_libraries(self) -> None:
        pending = self.programs()
        while pending:
            for library in filter(is_foreign, run("patchelf", "--print-needed", pending.pop()).split()):
                if not (self.package / "lib" / own_name(library)).exists():
                    pending.append(self.add(ENV / "lib" / library, f"lib/{own_name(library)}"))

    def rename(self, table: Path) -> None:
        symbols = set()
        for program in self.programs():
            run("strip", "--strip-unneeded", program)
            for line in run("nm", "-D", "--defined-only", "--without-symbol-versions", program).splitlines():
                _, kind, name = line.split()
                if kind != "A" and (name.startswith("_Z") or program.name.startswith(WHOLLY_RENAMED)):
                    symbols.add(name)
        table.write_text("".join(f"{name} o{name}\n" for name in sorted(symbols - {"_init", "_fini"})))
        for program in self.programs():
            run("patchelf", "--rename-dynamic-symbols", table, program)
            needed = filter(is_foreign, run("patchelf", "--print-needed", program).split())
            if changes := [word for name in needed for word in ("--replace-needed", name, own_name(name))]:
                run("patchelf", *changes, program)
            if "-opscope.so" in program.name:
                run("patchelf", "--set-soname", program.name, program)
            run("patchelf", "--set-rpath", "$ORIGIN/" + os.path.relpath(self.package / "lib", program.parent), program)

    def check_glibc(self) -> None:
        for program in self.programs():
            with program.open("rb") as file:
                needs = ELFFile(file).get_section_by_name(".gnu.version_r")
                names = [entry.name for _, entries in (needs.iter_versions() if needs else ()) for entry in entries]
            for name in names:
                if name.startswith("GLIBC_") and not (name[6] == "2" and int(name.split(".")[1]) <= OLDEST_GLIBC):
                    raise SystemExit(f"{program.name} needs {name}")

    def write_notices(self, folder: Path) -> None:
        folder.mkdir()
        lines = ["This wheel holds parts of these packages of conda-forge, whose recipes name their sources.\n"]
        for record in sorted(ENV.glob("conda-meta/*.json")):
            package = json.loads(record.read_text())
            if package["name"] in COMPILED_IN or self.sources & {ENV / file for file in package["files"]}:
                lines.append(f"{package['name']} {package['version']} ({package['build']}): {package['license']}")
                home = Path(package["extracted_package_dir"])
                texts = [*home.glob("info/licenses"), *home.glob("share/licenses")]
                if not texts and not re.search("GPL|(?i:blessing|public)", package["license"]):
                    print(f"{package['name']} comes without the text of its licence", file=sys.stderr)
                for text in texts:
                    shutil.copytree(text, folder / package["name"], dirs_exist_ok=True)
        (folder / "NOTICES").write_text("\n".join(lines) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheel", type=Path)
    parser.add_argument("folder", type=Path, help="gets the result")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run("wheel", "unpack", "--dest", scratch, args.wheel)
        (root,) = Path(scratch).iterdir()
        (info,) = root.glob("*.dist-info")
        bundle = Bundle(root / "opscope")
        bundle.add_what_is_loaded_late()
        bundle.add_libraries()
        bundle.rename(Path(scratch, "symbols"))
        bundle.check_glibc()
        bundle.write_notices(info / "licenses")
        tag = f"manylinux_2_{OLDEST_GLIBC}_{platform.machine()}"
        (info / "WHEEL").write_text(re.sub(r"linux_\w+", tag, (info / "WHEEL").read_text()))
        run("wheel", "pack", "--dest-dir", scratch, root)
        (wheel,) = Path(scratch).glob("*.whl")
        if (size := wheel.stat().st_size) > LARGEST:
            raise SystemExit(f"The wheel takes {size} bytes, which is more than PyPI allows.")
        args.folder.mkdir(exist_ok=True)
        print(f"Wrote {shutil.move(wheel, args.folder / wheel.name)}: {size / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
