"""Starts the board. A button held at power-on skips the firmware and leaves Python's prompt.

Each import comes as late as it can, so that this way out works even if the rest does not.
"""

import sys

import pegboard  # noqa: F401 (found now, while the flash is still on the path)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pegboard.app.supervisor import Supervisor


def start() -> "Supervisor | str":
    """The firmware, ready to run, or the name of the button that is held."""
    from pegboard.device import port
    from pegboard.device.buttons import Buttons
    from pegboard.device.wiring import BUTTONS, Wiring, stored_overrides

    try:
        wiring, trusted = Wiring(stored_overrides()), True
    except ValueError:
        wiring, trusted = Wiring({}), False  # the loop will report it; till then, only read pins
    # After a crash, the button that led to it may still be down.
    for name in () if port.crashes() else Buttons(wiring).held():
        return f"{name.upper()} (GP{wiring.button_pins[BUTTONS.index(name)]})"

    from pegboard.device.lights import Lights

    if trusted:
        Lights(wiring).show_sign_of_life()

    from pegboard.app import loading

    loading.power_on()
    from pegboard.app.supervisor import Supervisor

    return Supervisor()


def main() -> None:
    # On the usual path, each `import json` searches the flash before finding the built-in module.
    path = sys.path[:]
    sys.path[:] = [".frozen"]
    try:
        started = start()
        if isinstance(started, str):
            print(f"pegboard: not started, because {started} is held")
        else:
            started.run()
    finally:
        sys.path[:] = path


if __name__ == "__main__":
    main()
