"""Compiles the web viewer into the program, if scripts/web has built it from the present sources.
A viewer of other sources could play another game than the stills show.

embed-viewer.py EMBED OUTPUT.c DEPFILE    is what the build runs
embed-viewer.py                           prints the fingerprint of the sources"""
import hashlib
import pathlib
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parent.parent
VIEWER = ROOT / ".build-web" / "viewer"
FOLDERS = ["app/core", "app/platform/web", "app/web", "fonts", "render", "sim"]
OTHER_SOURCES = [
    "app/io/lecture.[ch]",
    "app/io/web/packed_steps.[ch]",
    "app/platform/*.[ch]",
    "scripts/libraries.sh",
    "scripts/web*",
]
FILES = ["worker.js", "program.txt", "licences.txt"]


def sources() -> list[pathlib.Path]:
    found = (path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))
    kept = [path for path in found if path.suffix in {".c", ".h", ".js", ".otf", ".build", ".txt"}]
    return sorted(kept + [path for pattern in OTHER_SOURCES for path in ROOT.glob(pattern)])


def fingerprint() -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources())).hexdigest()


def embed(program: str, output: str, depfile: str) -> None:
    stamp = VIEWER / "fingerprint"
    is_built = stamp.exists()
    is_fresh = is_built and stamp.read_text().strip() == fingerprint()
    files = [str(VIEWER / name) for name in FILES] if is_fresh else []
    subprocess.run([program, output, "viewer_files", *files], check=True)
    read = [stamp, *sources()] if is_built else []
    names = " ".join(str(path).replace(" ", "\\ ") for path in read)
    pathlib.Path(depfile).write_text(f"{output}: {names}\n")


if len(sys.argv) > 1:
    embed(*sys.argv[1:])
else:
    print(fingerprint())
