"""The protocol's types as TypeScript. A test holds the page's copy to this; run it to write one."""

import json
from pathlib import Path
from typing import get_args

from msgspec import inspect

from ninetynine.engine import Event
from ninetynine.modes.classroom.commands import Teaching
from ninetynine.modes.party.commands import Hosting
from ninetynine.protocol.answers import Progress
from ninetynine.protocol.classes import ClassFrame
from ninetynine.protocol.frames import Frame
from ninetynine.protocol.gathering_requests import GatheringRequest
from ninetynine.protocol.parties import PartyNews, PartySummary
from ninetynine.protocol.requests import AnyRequest
from ninetynine.refusals import Refused
from ninetynine.rooms.commands import Command
from tools import page_shapes

TARGET = Path(__file__).parents[1] / "page" / "protocol.ts"
RULE_FILE = "interface RuleFile { name?: string; base?: string; [setting: string]: unknown }"
PLAIN = {
    inspect.AnyType: "unknown",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BytesType: "Blob",
}


class Declarations:
    def __init__(self):
        self.structs = {}
        self._classes = {}
        self._commands = {}

    def of(self, annotation):
        return self._spell(inspect.type_info(annotation))

    def sent(self, struct):
        """What a client sends: its tag goes without saying, and it may leave out any default."""
        fields = inspect.type_info(struct).fields
        return "{ " + "".join(f"{self._field(f, not f.required)}; " for f in fields) + "}"

    def name_commands(self, name, union):
        """Declares a union of commands as they are sent. Requests then call it by its name."""
        self._commands[get_args(union)[0]] = name
        shapes = (
            f'({{ type: "{each.__struct_config__.tag}" }} & {self.sent(each)})'
            for each in get_args(union)
        )
        return f"type {name} = {' | '.join(shapes)};"

    def _spell(self, kind):
        match kind:
            case inspect.UnionType(types=[inspect.StructType(cls=first), *_]) if (
                first in self._commands
            ):
                return self._commands[first]
            case inspect.UnionType(types=types):
                return " | ".join(dict.fromkeys(map(self._spell, types)))
            case inspect.LiteralType(values=values):
                return " | ".join(map(json.dumps, values))
            case inspect.CollectionType(item_type=item):
                return f"Array<{self._spell(item)}>"
            case inspect.DictType(value_type=inspect.AnyType()):
                return "RuleFile"
            case inspect.DictType(key_type=key, value_type=value):
                record = f"Record<{self._spell(key)}, {self._spell(value)}>"
                return f"Partial<{record}>" if isinstance(key, inspect.LiteralType) else record
            case inspect.StructType():
                return self._declare(kind)
        return PLAIN[type(kind)]

    def _declare(self, struct):
        name, omits = struct.cls.__name__, struct.cls.__struct_config__.omit_defaults
        assert self._classes.setdefault(name, struct.cls) is struct.cls, f"two types are {name}"
        if name not in self.structs:
            lines = self.structs[name] = []
            lines += [f"{struct.tag_field}: {json.dumps(struct.tag)}"] if struct.tag else []
            for field in struct.fields:
                line = self._field(field, page_shapes.may_be_left_out(struct, field))
                lines.append(
                    line.removesuffix(" | null") if omits and field.default is None else line
                )
        return name

    def _field(self, field, optional):
        return f"{field.encode_name}{'?' * optional}: {self._spell(field.type)}"


def protocol_as_typescript():
    known = Declarations()
    lines = [
        "// Written by scripts/page-types, from ninetynine.protocol. Do not edit.",
        "",
        RULE_FILE,
    ]
    lines += [f"type Frame = {known.of(Frame)};", f"type GameEvent = {known.of(Event)};"]
    lines.append(f"type ClassFrame = {known.of(ClassFrame)};")
    lines.append(f"type PartyNews = {known.of(PartyNews)};")
    lines += [known.name_commands("Teaching", Teaching), known.name_commands("Hosting", Hosting)]
    for struct in (Progress, Refused, PartySummary):
        known.of(struct)
    lines += ["", "interface Commands {"]
    lines += [f"  {each.__struct_config__.tag}: {known.sent(each)};" for each in get_args(Command)]
    lines += ["}", "interface Requests {"]
    for request in get_args(AnyRequest | GatheringRequest):
        (answer,) = get_args(request.__orig_bases__[0])
        shapes = f"asks: {known.sent(request)}; answer: {known.of(answer)}"
        lines.append(f"  {request.__struct_config__.tag}: {{ {shapes} }};")
    lines += ["}", ""]
    for name, fields in sorted(known.structs.items()):
        lines += [f"interface {name} {{", *(f"  {field};" for field in fields), "}"]
    declares = ("type ", "interface ")
    return "".join(f"{'export ' * line.startswith(declares)}{line}\n" for line in lines)


if __name__ == "__main__":
    TARGET.write_text(protocol_as_typescript(), encoding="utf-8")
    page_shapes.TARGET.write_text(page_shapes.protocol_as_shapes(protocol_as_typescript()), "utf-8")
