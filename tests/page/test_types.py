from tools import page_shapes
from tools.page_types import TARGET, protocol_as_typescript


def test_the_pages_types_and_shapes_are_those_of_the_protocol():
    types = protocol_as_typescript()
    written = [each.read_text(encoding="utf-8") for each in (TARGET, page_shapes.TARGET)]
    assert written == [types, page_shapes.protocol_as_shapes(types)], "run: scripts/page-types"
