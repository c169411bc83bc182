"""Run by `sixten flash`: prints the MicroPython version, and what is in our folders."""

import hashlib
import os
import sys
from binascii import hexlify


def show(path: str) -> None:
    try:
        is_folder = os.stat(path)[0] & 0x4000
    except OSError:
        return
    if is_folder:
        print("folder", "-", path)
        for name in os.listdir(path):
            show(path + "/" + name)
        return
    with open(path, "rb") as file:
        data = file.read()
    if path.endswith("pins.toml"):
        print("start", "-" + hexlify(data).decode(), path)
    elif path == "main.py":
        print("start", "-" + hexlify(data[:40]).decode(), path)
    print("file", hexlify(hashlib.sha256(data).digest()).decode(), path)


version = sys.implementation.version
print("version", sys.implementation.name, version[0], version[1], sys.platform)
os.chdir("/")
for entry in os.listdir():
    print("root", "-", entry)
for ours in ("lib/sixten", "lib/sixten_board", "main.py", "main.py.new"):
    show(ours)
