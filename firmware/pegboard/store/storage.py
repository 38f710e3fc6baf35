"""The save files: their format, and writing them. `opening.py` reads them.

A save is one line: `pegboard VERSION CRC32 JSON`, with the checksum of the JSON in hexadecimal.
"""

import binascii
import json

from pegboard.device import files, port

FORMAT = 1
CRASH_LOG = "crash.log"


class Storage:
    def __init__(self) -> None:
        self.troubles: dict[str, str] = {}  # by file, for `pegboard doctor`
        self.untouchable: list[str] = []  # could be neither read nor kept aside
        self.owed: dict[str, bytes] = {}  # saves that could not be written yet

    def is_written(self) -> bool:
        """Whether every save is safely on flash."""
        return not (self.owed or self.untouchable)

    def save(self, name: str, data: object) -> None:
        """If it fails, play goes on and the next save of any file tries again."""
        file = path_of(name)
        if file in self.untouchable:
            return
        self.owed[file] = wrap(data, format_of(name))
        try:
            port.make_save_folder()
            for file in sorted(self.owed):
                files.update(file, self.owed[file])
                del self.owed[file]
        except OSError as error:
            self.troubles["write"] = f"{file} cannot be written: {files.describe(error)}"
        else:
            self.troubles.pop("write", None)


def format_of(name: str) -> int:
    """The one that is written. Earlier ones are read too."""
    return 3 if name.startswith("records") else 2 if name == "settings" else FORMAT


def path_of(name: str) -> str:
    return port.SAVE_FOLDER + name + ".sav"


# This copies a save as seldom as it can: a Pico's heap has few pieces as long as the records.
def wrap(data: object, version: int = FORMAT) -> bytes:
    body = json.dumps(data, separators=(",", ":")).encode()
    return b"".join([f"pegboard {version} {binascii.crc32(body):08x} ".encode(), body, b"\n"])
