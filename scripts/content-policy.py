"""Writes the Content-Security-Policy of the web page: content-policy.py OUTPUT STYLE SCRIPT

It allows that style and that script by their hashes, and images that the page itself holds."""
import base64
import hashlib
import pathlib
import sys


def source(path: str) -> str:
    # As text, since a browser too makes every line end a line feed before it hashes.
    text = pathlib.Path(path).read_text(encoding="utf-8")
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


output, style, script = sys.argv[1:]
pathlib.Path(output).write_text(
    f"default-src 'none'; img-src data:; style-src {source(style)}; script-src {source(script)}; "
    "base-uri 'none'; form-action 'none'"
)
