"""Writes the Content-Security-Policy of a web page: content-policy.py OUTPUT still|live FILE...

It allows those styles and scripts by their hashes, and images that the page itself holds. A live
page may also start a worker from what it holds, and that may run WebAssembly."""
import base64
import hashlib
import pathlib
import sys


def source(path: str) -> str:
    # As text, since a browser too makes every line end a line feed before it hashes.
    text = pathlib.Path(path).read_text(encoding="utf-8")
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


output, kind, *files = sys.argv[1:]
styles = " ".join(source(file) for file in files if file.endswith(".css"))
scripts = " ".join(source(file) for file in files if file.endswith(".js"))
if kind == "live":
    scripts += " 'wasm-unsafe-eval'; worker-src blob:"
pathlib.Path(output).write_text(
    f"default-src 'none'; img-src data:; style-src {styles}; script-src {scripts}; "
    "base-uri 'none'; form-action 'none'"
)
