"""A short scene at a table, photographed frame by frame, with every animation stepped by hand."""

import io

from PIL import Image

from tests.support.tour import HOLD_THE_MOMENT

FRAME_MS = 60
STEP = """async (milliseconds) => {
  await new Promise(requestAnimationFrame);
  for (const each of document.getAnimations()) {
    const time = each.currentTime + milliseconds;
    if (time < each.effect.getComputedTiming().endTime) each.currentTime = time;
    else each.finish();
  }
}"""


def scene(server, deck, you, on_tv):
    """Yields the name of each beat, and how long it lasts, once the page has begun to show it."""
    ada = server.host("Ada", rules={"lives": 1, "after_bust": "continue"})
    ben, gran = (server.join(ada.code, name) for name in ("Ben", "Grandma"))
    ada.do("set_dealer", member=ada.id)
    you.sit_as(ada).open(f"{ada.code}#tv" if on_tv else ada.code)
    you.sees("3 players")
    you.page.evaluate(HOLD_THE_MOMENT)
    tools = you.context.new_cdp_session(you.page)
    tools.send("Animation.enable")
    tools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    deck.deal("8H 9C 5C", "QD 4S 6H", "KS 10H 3D", stock="JC 7D AH 2H 8C")
    for beat, act, words, lasts in (
        ("deal", lambda: ada.do("start"), "Ben to play", 1200),
        ("play", lambda: ben.play("8H"), "+8", 900),
        ("court", lambda: gran.play("QD"), "+10", 900),
        ("slam", lambda: ada.play("KS"), "Take that!", 1400),
        ("escape", lambda: ben.play("9C"), "1 escape", 1000),
        ("reverse", lambda: gran.play("4S"), "Back on you", 1300),
        ("stuck", lambda: ben.play("fold"), "Ben is stuck", 3300),
        ("duel", lambda: you.page.evaluate("letGo(3500)"), "The last two!", 1300),
        (
            "on",
            lambda: you.page.evaluate("letGo(5200)"),
            "Ada to play" if on_tv else "Your turn",
            0,
        ),
        ("relief", lambda: ada.play("10H -10"), "−10", 1000),
        ("last", lambda: gran.play("7D"), "+7", 0),
        ("back", lambda: ada.play("3D"), "+3", 0),
        ("out", lambda: gran.play("fold"), "Grandma is out", 0),
        ("podium", lambda: you.page.evaluate("letGo(3500)"), " win", 2600),
    ):
        act()
        # Not yet visible, at the very start of its animation.
        you.page.locator("main").get_by_text(words).first.wait_for(state="attached")
        yield beat, lasts


def film(server, deck, you, on_tv):
    """Yields each frame, with its beat and its time in that."""
    for beat, lasts in scene(server, deck, you, on_tv):
        for at in range(0, lasts, FRAME_MS):
            you.page.evaluate(STEP, FRAME_MS if at else 0)
            yield beat, at, Image.open(io.BytesIO(you.page.screenshot())).convert("RGB")
        you.page.evaluate(STEP, 10_000)
