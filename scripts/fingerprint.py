"""Writes a C file with a hash of the code that decides a film's pixels, so that one build of the
program never takes from the cache what another has painted.

fingerprint.py OUTPUT.c FILE..."""
import hashlib
import pathlib
import sys

output, *files = map(pathlib.Path, sys.argv[1:])
digest = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
output.write_text(f'const char PICTURE_FINGERPRINT[] = "{digest}";\n')
