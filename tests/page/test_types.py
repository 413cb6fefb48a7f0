from tools.page_types import TARGET, protocol_as_typescript


def test_the_pages_types_are_those_of_the_protocol():
    written = TARGET.read_text(encoding="utf-8")
    assert written == protocol_as_typescript(), "run: python3 scripts/page-types"
