"""Each piece of state has one owner."""

import ast
import copy

import pytest

from pegboard.table.display import cues_of
from pegboard_tools.paths import FIRMWARE_PACKAGE
from players import Board

OWNED = {"table", "referee", "adviser", "history", "hands", "selftest", "sensors", "scorer"}


def assignments(path):
    """Each attribute that is assigned: its function, what it is an attribute of, and its name."""
    for function in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(function, ast.FunctionDef):
            for node in ast.walk(function):
                if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                    yield function.name, ast.unparse(node.value).split(".")[-1], node.attr


def test_no_module_assigns_the_fields_of_another():
    found = [
        (path.name, *assignment)
        for path in FIRMWARE_PACKAGE.rglob("*.py")
        for assignment in assignments(path)
    ]
    assert len(found) > 100
    assert [each for each in found if each[2].lstrip("_") in OWNED] == []


@pytest.mark.parametrize(
    ("module", "field", "place"),
    [("play/referee", "state", "_enter"), ("table/table", "mode", "enter")],
)
def test_a_state_changes_in_one_place(module, field, place):
    found = assignments(FIRMWARE_PACKAGE / f"{module}.py")
    assert {function for function, _, name in found if name == field} == {"__init__", place}


@pytest.mark.parametrize("steps", ["lift d2", "press menu", "press" + " menu" * 7 + " ok"])
def test_painting_changes_nothing(steps):
    loop = Board()(steps)("send info; wait 2000").sim.firmware.loop
    owners = (
        loop.table,
        loop.table.referee,
        loop.table.selftest or loop.table,
    )
    before = [copy.copy(vars(owner)) for owner in owners]
    assert cues_of(loop.table).layers
    assert [vars(owner) for owner in owners] == before
