"""Writes python.zip: every module that the host could import, as bytecode, and no others.

This runs inside Pyodide, where compile.mjs has mounted the folders.
"""

import ast
import marshal
import sys
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path

LIBRARY = zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip")))
# What Pyodide has loaded to start, and what is imported by a name that is only known at run time.
ROOTS = [
    *sys.modules, "ninetynine.device.start", "chardet.models", "msgspec._utils", "uuid", "decimal",
    "numbers",
    *(name[:-3].replace("/", ".") for name in LIBRARY.namelist() if name.startswith("encodings/")),
]  # fmt: skip
# Other modules import these only for work that a host on a device never asks of them.
UNWANTED = (
    "_pydecimal", "_pydatetime", "_pyrepl", "argparse", "asyncio.tools", "doctest", "email",
    "ftplib", "getpass", "http", "multiprocessing", "optparse", "pdb", "pydoc", "pydoc_data",
    "sqlite3", "tarfile", "unittest", "urllib.request", "webbrowser", "xml",
    "ninetynine.store.sqlite", "ninetynine.store.postgres",
)  # fmt: skip
# These cannot be imported from a zip, so the host unpacks them as it starts.
LOOSE = ("msgspec/", "grapheme/")
DATA = (".toml", ".msgpack", ".bin", ".json", ".so")
_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

FILES = {name: LIBRARY.read(name) for name in LIBRARY.namelist() if name.endswith(".py")}
for top in (Path("/wheels"), Path("/source")):
    for path in top.rglob("*"):
        if path.suffix in (".py", *DATA) and not {"built", "bin"} & set(path.parts):
            FILES[path.relative_to(top).as_posix()] = path.read_bytes()


def imported_by(path: str) -> Iterator[str]:
    package = path.rpartition("/")[0].replace("/", ".")
    yield package
    for node in ast.walk(ast.parse(FILES[path])):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and (package or not node.level):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from (base, *(f"{base}.{alias.name}" for alias in node.names))


def wanted_modules() -> set[str]:
    found: set[str] = set()
    waiting = list(ROOTS)
    while waiting:
        name = waiting.pop()
        stem = name.replace(".", "/")
        path = next((p for p in (f"{stem}.py", f"{stem}/__init__.py") if p in FILES), None)
        is_unwanted = any(f"{name}.".startswith(f"{each}.") for each in UNWANTED)
        if path and path not in found and not is_unwanted:
            found.add(path)
            waiting += [name.rpartition(".")[0], *imported_by(path)]
    return found


def bytecode(path: str) -> bytes:
    # Docstrings go, except Pyodide's, which it reads. Our own assertions stay.
    optimize = 0 if path.startswith(("_pyodide/", "pyodide/", "ninetynine/")) else 2
    code = compile(FILES[path], path, "exec", dont_inherit=True, optimize=optimize)
    return _UNCHECKED_HEADER + marshal.dumps(code)


entries = {f"{path}c": bytecode(path) for path in sorted(wanted_modules())}
entries |= {path: body for path, body in FILES.items() if path.endswith(DATA)}
loose = sorted(path for path in entries if path.startswith(LOOSE))
entries["loose.txt"] = "\n".join(loose).encode()
with zipfile.ZipFile("/output/python.zip", "w") as archive:
    for path, body in sorted(entries.items()):
        undated = zipfile.ZipInfo(f"loose/{path}" if path in loose else path)
        archive.writestr(undated, body, zipfile.ZIP_DEFLATED, compresslevel=9)
