"""Reads a line of `[totals]`, such as `"reach 33, 66" = "others lose 1"`, as people type it."""

import re

from ninetynine.rules import limits
from ninetynine.rules.errors import RulesError, unknown
from ninetynine.rules.totals import TRIGGERS, Mark, Stakes, TotalsLine, Trigger
from ninetynine.rules.values import read_number
from ninetynine.text import nearest, plain

_TRIGGERS: dict[Trigger, str] = {
    "reach": r"reach(?:es|ing)?|hit(?:s|ting)?|land(?:s|ing)? on",
    "pass": r"pass(?:es|ing)?|cross(?:es|ing)?",
    "on": r"on",
}
_KEY_LOOKS_LIKE = 'A line starts with "reach", "pass" or "on", as in "reach 33, 66".'
_MARK = re.compile(r"(?:every|multiples of) ?\d+|(?<!\S)-\d+(?!\S)|\S+")
_LOSE = r"(?:lose|pay)s?"
_NUMBERS = {"an": 1, "a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_HOW_MANY = (
    rf" ?(?P<count>[-+]?[\d.]+|{'|'.join(_NUMBERS)})(?: (?:li(?:fe|ves)|(?:point|token|chip)s?))?"
)
_CONSEQUENCES = {
    "lose": rf"(?:you |(?:the )?player )?{_LOSE}{_HOW_MANY}",
    "gain": rf"(?:you |(?:the )?player )?(?:gain|score|win)s?{_HOW_MANY}",
    "others_lose": rf"(?:(?:the |all )?other(?:s| players)?|everyone else) {_LOSE}{_HOW_MANY}",
    "next_loses": rf"(?:the )?next(?: player| seat)? {_LOSE}{_HOW_MANY}",
    "forfeit": r"forfeits?",
    "end_round": r"ends? (?:the |of )?round|(?:the )?round ends",
}
_EXAMPLES = ("lose 1", "gain 1", "others lose 1", "next loses 1", "forfeit", "end round")
_VALUE_LOOKS_LIKE = "Use " + ", ".join(f'"{each}"' for each in _EXAMPLES) + ", joined by commas."


def read_totals_line(key: str, value: object) -> TotalsLine:
    trigger, rest = _split_trigger(plain(key).replace("_", " "))
    if re.search(r"\d,0\d\d", rest):
        raise RulesError(f"a total may be {limits.AMOUNT} at most.")
    words = _MARK.findall(re.sub(r"[,;/、]|\b(?:and|or|the)\b", " ", rest))
    if not words:
        raise RulesError(f'"{trigger}" needs its totals after it, as in "{trigger} 33, 66".')
    if len(words) > limits.TOTALS_IN_LINE:
        raise RulesError(f"a line may name {limits.TOTALS_IN_LINE} totals at most.")
    return TotalsLine(trigger, tuple(dict.fromkeys(map(_read_mark, words))), _read_stakes(value))


def is_totals_key(key: str) -> bool:
    """Whether a line that is somewhere else looks as if it belongs in `[totals]`."""
    return bool(re.match(rf"(?:{'|'.join(TRIGGERS)})[ _](?:\d|limit|every)", plain(key)))


def _split_trigger(key: str) -> tuple[Trigger, str]:
    for trigger, spellings in _TRIGGERS.items():
        if match := re.match(rf"(?:{spellings})(?![a-z]):?", key):
            return trigger, key[match.end() :]
    word = key.partition(" ")[0]
    raise unknown("unknown_trigger", word, "a trigger", nearest(word, TRIGGERS), _KEY_LOOKS_LIKE)


def _read_mark(word: str) -> Mark:
    if word == "limit":
        return Mark("limit")
    if match := re.fullmatch(r"(?:every|multiples of) ?(\d+)", word):
        return Mark("every", read_number(match[1], limits.STAKE))
    if re.fullmatch(r"-?\d+", word):
        return Mark("number", read_number(word, range(-limits.AMOUNT, limits.AMOUNT + 1)))
    advice = 'List numbers, "limit" or "every 10", with commas between them.'
    meant = nearest(word, ["limit", "every"]) if word != "every" else None
    raise unknown("unknown_total", word, "a total", meant, advice)


def _read_stakes(value: object) -> Stakes:
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        value = ", ".join(value)
    if isinstance(value, str) and len(value) > limits.EFFECT_LENGTH:
        raise RulesError(f"this may be {limits.EFFECT_LENGTH} characters long at most.")
    if not isinstance(value, str) or not plain(value).strip(",; "):
        raise RulesError(f"this must say what happens. {_VALUE_LOOKS_LIKE}")
    parts = re.split(r"[,;]|\b(?:and|then)\b", plain(value).replace("_", " ").rstrip("."))
    stakes = sum((_read_consequence(part.strip()) for part in parts if part.strip()), Stakes())
    read_number(
        max(1, stakes.lose, stakes.gain, stakes.others_lose, stakes.next_loses), limits.STAKE
    )
    return stakes


def _is_consequence(text: str) -> bool:
    return any(re.fullmatch(pattern, text) for pattern in _CONSEQUENCES.values())


def _read_consequence(text: str) -> Stakes:
    for name, pattern in _CONSEQUENCES.items():
        if match := re.fullmatch(pattern, text):
            count = match.groupdict().get("count")
            size = count is None or read_number(_NUMBERS.get(count, count), limits.STAKE)
            return Stakes(**{name: size})  # type: ignore[arg-type]
    for pattern in _CONSEQUENCES.values():
        if (first := re.match(rf"(?:{pattern}) ", text)) and _is_consequence(text[first.end() :]):
            both = f"{first[0].strip()}, {text[first.end() :]}"
            raise unknown("unknown_consequence", text, "one consequence", both, "")
    if re.match(r"(?:other|next|everyone).* (?:gain|score|win)", text):
        raise RulesError("only the player who plays the card can gain.")
    number = re.search(r"\d+|$", text)
    examples = [each.replace("1", (number and number[0][:3]) or "1") for each in _EXAMPLES]
    meant = nearest(text, examples)
    raise unknown("unknown_consequence", text, "a consequence", meant, _VALUE_LOOKS_LIKE)
