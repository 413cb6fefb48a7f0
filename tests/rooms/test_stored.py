"""Every field of a room survives storing. Rooms are made up from their types, new fields too."""

import random
from typing import get_args

import pytest
from msgspec import inspect
from msgspec.structs import replace

from ninetynine import load_rules
from ninetynine.engine.table import Table
from ninetynine.modes.registry import MODES, decode_room
from ninetynine.rooms.model import Room
from ninetynine.rooms.stored import encode_room
from ninetynine.rules import Rules


def made_up(shape, luck):
    match shape:
        case inspect.NoneType():
            return None
        case inspect.BoolType():
            return luck.random() < 0.5
        case inspect.IntType():
            return luck.randint(shape.ge or 1, shape.le or 10**6)
        case inspect.FloatType():
            return luck.random()
        case inspect.StrType():
            return luck.randbytes(3).hex()
        case inspect.LiteralType():
            return luck.choice(shape.values)
        case inspect.UnionType():
            return made_up(luck.choice(shape.types), luck)
        case inspect.TupleType():
            return tuple(made_up(item, luck) for item in shape.item_types)
        case inspect.VarTupleType():
            return tuple(made_up(shape.item_type, luck) for _ in range(2))
        case inspect.ListType():
            return [made_up(shape.item_type, luck) for _ in range(2)]
        case inspect.DictType():
            return {made_up(shape.key_type, luck): made_up(shape.value_type, luck)}
        case inspect.DataclassType() if shape.cls is Rules:
            return load_rules({"lives": luck.randint(1, 9)})
        case inspect.StructType() | inspect.NamedTupleType():
            return made_up_struct(shape, luck)
    raise TypeError(f"{shape} cannot be made up yet")


def made_up_struct(shape, luck):
    fields = {field.name: made_up(field.type, luck) for field in shape.fields}
    if shape.cls is Table and not fields["for_points"]:
        fields["points"] = (0,) * len(fields["lives"])
    return shape.cls(**fields)


@pytest.mark.parametrize("mode", get_args(MODES))
def test_a_room_comes_back_equal(mode):
    room_shape, mode_shape = inspect.type_info(Room), inspect.type_info(mode)
    luck = random.Random(1)
    for _ in range(100):
        room = replace(made_up(room_shape, luck), mode=made_up(mode_shape, luck))
        assert decode_room(encode_room(room)) == room
