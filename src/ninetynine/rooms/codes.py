"""Codes: the four or five letters by which a room or a gathering is found."""

import re
import secrets

from ninetynine.text import plain

# No vowels, so no words; and no L, V or Y, which pass for I, U and V.
ALPHABET = "BCDFGHJKMNPQRSTWXZ"
_RUDE_WITHOUT_VOWELS = re.compile(
    "F[CKQX]|PH[CK]|KKK|XXX|SHT|[CK]NT|D[CK]K|CCK|NG[GRZ]|FG[GT]|BTCH|TWT|WNK|WTF|STF|PSS|SX|PRN"
    "|JZ|TTS|BJ|NZ|RP[DST]|KYS|CRP|DMN|BDSM|MRD|PND|CNM|TMD"
)
_CODE = re.compile("[A-Z]{4,5}")


def new_code(length: int = 4) -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(length))
        if not _RUDE_WITHOUT_VOWELS.search(code):
            return code


def read_code(typed: str) -> str | None:
    """`KQXT` for "kq xt" or "kq-xt"; None if it could not be a code."""
    code = re.sub(r"[ .-]", "", plain(typed[:40])).upper()
    return code if _CODE.fullmatch(code) else None


def find_code(path: str) -> str | None:
    """The code in a link's path, whatever a messenger has run on to the end of it."""
    words = re.findall(r"[^\W_]+", plain(path[:2000]).upper())
    found = [word for word in words if _CODE.fullmatch(word) and set(word) <= set(ALPHABET)]
    return found[-1] if found else None
