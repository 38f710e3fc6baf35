"""`pegboard image`: one UF2 file that holds MicroPython and the installed firmware."""

import argparse

from pegboard import VERSION
from pegboard_tools.backup.changes import Changes
from pegboard_tools.commands.saves import read_backup
from pegboard_tools.errors import InputError
from pegboard_tools.install import bundle, filesystem, release, uf2, update, wiring_file
from pegboard_tools.output import replaceable, write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("uf2", metavar="MICROPYTHON.uf2", help="MicroPython for your model of Pico")
    parser.add_argument(
        "-o", "--output", metavar="FILE", default="pegboard.uf2", help="default: %(default)s"
    )
    wiring_file.add_argument(parser)
    parser.add_argument("--restore", metavar="FILE", help="put this backup in, with its wiring")


def run(arguments: argparse.Namespace) -> int:
    micropython = release.read(arguments.uf2)
    if micropython.board == "Pico W":
        raise InputError(f"{arguments.uf2}: a Pico W needs the plain Pico's MicroPython, RPI_PICO.")
    output = replaceable(arguments.output, "UF2", uf2.MAGIC_START)
    if output.exists() and output.samefile(arguments.uf2):
        raise InputError(f"{output}: is also an input. Choose another name with -o.")

    # A Pico 2's Arm cores run the first Pico's code too.
    files = bundle.build(arch="rv32imc" if uf2.is_for_risc_v(micropython.file) else "armv6m")
    if arguments.restore is not None:
        changes = Changes({})
        changes.restore(read_backup(arguments.restore), with_wiring=True)
        files |= {update.path_of_save(name): data for name, data in changes.files.items()}
        print(*changes.news, sep="\n")
    if arguments.wiring is not None:
        files[wiring_file.WIRING] = wiring_file.read(arguments.wiring)
    flash = micropython.flash.ljust(micropython.filesystem_offset, uf2.ERASED)
    flash += filesystem.build(files, micropython.filesystem_size)
    write_whole(output, uf2.with_flash(micropython.file, flash))

    print(
        f"Wrote {output}: pegboard {VERSION} and MicroPython {micropython.version} "
        f"for a {micropython.board}.\n"
        "Hold BOOTSEL while you plug the Pico in, and drag the file onto the drive that appears.\n"
        "That erases every file on the Pico: saved games, settings and wiring. "
        "`pegboard flash` keeps them, and so does --restore with a fresh `pegboard backup`.\n"
        f"The licences of pegboard, MicroPython and Adafruit's driver are inside: {bundle.NOTICES}."
    )
    return 0
