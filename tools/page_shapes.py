"""What a host may send, as data, so that a guest's page can check a host that it does not trust.

A shape is "text", "number", "flag", "any" or the name of a struct; {"is": values}; {"list": shape};
{"table": shape}; or {"oneOf": shapes}. A struct's field that may be left out ends in "?".
"""

import hashlib
import json
from pathlib import Path
from typing import get_args

from msgspec import NODEFAULT, inspect

from ninetynine import __version__
from ninetynine.protocol.classes import ClassFrame
from ninetynine.protocol.frames import ErrorFrame, Frame, PongFrame
from ninetynine.protocol.gathering_requests import GatheringRequest
from ninetynine.protocol.parties import PartyNews
from ninetynine.protocol.requests import AnyRequest
from ninetynine.refusals import Refused

TARGET = Path(__file__).parents[1] / "page" / "protocol-shapes.json"
PLAIN = {
    inspect.AnyType: "any",
    inspect.NoneType: {"is": [None]},
    inspect.BoolType: "flag",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "text",
}


def may_be_left_out(struct, field):
    is_unset = field.default is NODEFAULT and field.default_factory is NODEFAULT
    return not field.required and (struct.cls.__struct_config__.omit_defaults or is_unset)


def shape_of(kind, structs):
    match kind:
        case inspect.UnionType(types=types):
            return {"oneOf": [shape_of(each, structs) for each in types]}
        case inspect.LiteralType(values=values):
            return {"is": values}
        case inspect.CollectionType(item_type=item):
            return {"list": shape_of(item, structs)}
        case inspect.DictType(value_type=value):
            return {"table": shape_of(value, structs)}
        case inspect.StructType(cls=cls) if cls.__name__ not in structs:
            fields = structs[cls.__name__] = (
                {kind.tag_field: {"is": [kind.tag]}} if kind.tag else {}
            )
            for field in kind.fields:
                name = field.encode_name + "?" * may_be_left_out(kind, field)
                fields[name] = shape_of(field.type, structs)
    return kind.cls.__name__ if isinstance(kind, inspect.StructType) else PLAIN[type(kind)]


def protocol_as_shapes(typescript):
    """Two pages with one `version` understand each other."""
    structs = {}
    sent = {
        "connect": Frame,
        "follow": ClassFrame | PartyNews | ErrorFrame | PongFrame,
        "refusal": Refused,
    }
    for request in get_args(AnyRequest | GatheringRequest):
        sent[request.__struct_config__.tag] = get_args(request.__orig_bases__[0])[0]
    shapes = {name: shape_of(inspect.type_info(kind), structs) for name, kind in sent.items()}
    version = f"{__version__} {hashlib.sha256(typescript.encode()).hexdigest()[:8]}"

    def rows(table):
        return ",\n".join(
            f"    {json.dumps(name)}: {json.dumps(each)}" for name, each in table.items()
        )

    return (
        f'{{\n  "version": "{version}",\n  "sent": {{\n{rows(shapes)}\n  }},\n'
        f'  "structs": {{\n{rows(structs)}\n  }}\n}}\n'
    )
