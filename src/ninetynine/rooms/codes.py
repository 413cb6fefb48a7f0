"""Codes: the letters by which a room or a gathering is found."""

import re
import secrets

from ninetynine.text import plain

# No vowels, so no words; and no L, V or Y, which pass for I, U and V.
ALPHABET = "BCDFGHJKMNPQRSTWXZ"
_RUDE_WITHOUT_VOWELS = re.compile(
    "F[CKQX]|PH[CK]|KKK|XXX|SHT|[CK]NT|D[CK]K|CCK|NG[GRZ]|FG[GT]|BTCH|TWT|WNK|WTF|STF|PSS|SX|PRN"
    "|JZ|TTS|BJ|NZ|RP[DST]|KYS|CRP|DMN|BDSM|MRD|PND|CNM|TMD"
)
SECRET_LENGTH = 12
"""Of an invitation to a device, where the code is all that keeps strangers out."""
PRIVATE_MARK = "V"
"""Starts the code of a room that a device keeps to itself. No server's code has this letter."""
_TABLE_LENGTH = 5
_SHORT_CODE = re.compile("[A-Z]{4,5}")
_CODE = re.compile(f"[A-Z]{{4,5}}|[A-Z]{{{SECRET_LENGTH}}}(?:[A-Z]{{{_TABLE_LENGTH}}})?")


def new_code(length: int = 4) -> str:
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(length))
        if not _RUDE_WITHOUT_VOWELS.search(code):
            return code


def new_table_code(gathering: str) -> str:
    """Nobody types it. It starts with its gathering's secret, so that one invitation covers all."""
    return (gathering if len(gathering) == SECRET_LENGTH else "") + new_code(_TABLE_LENGTH)


def label_of(code: str) -> str:
    """Enough to tell tables apart, and too little of a secret to get in with."""
    return code[:4] if len(code) >= SECRET_LENGTH else code


def read_code(typed: str) -> str | None:
    """`KQXT` for "kq xt" or "kq-xt"; None if it could not be a code."""
    code = re.sub(r"[ .-]", "", plain(typed[:40])).upper()
    return code if _CODE.fullmatch(code) else None


def find_code(path: str) -> str | None:
    """The code in a link's path, whatever a messenger has run on to the end of it."""
    words = re.findall(r"[^\W_]+", plain(path[:2000]).upper())
    found = [word for word in words if _SHORT_CODE.fullmatch(word) and set(word) <= set(ALPHABET)]
    return found[-1] if found else None
