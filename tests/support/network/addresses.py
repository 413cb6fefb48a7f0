"""The same in every lab, so that one build of the app serves every test."""

from tests.support.static_site import PATH

PUBLIC = "198.51.100"  # Set aside for examples, so no real machine has such an address.
SERVERS = f"{PUBLIC}.1"
RELAY_PORT, STUN_PORT, TURN_PORT, APP_PORT = 6969, 3478, 3480, 8099
TURN_USER, TURN_PASSWORD = "guest", "ninetynine"

RELAY = f"ws://{SERVERS}:{RELAY_PORT}"
STUN = f"stun:{SERVERS}:{STUN_PORT}"
TURN = f"turn:{TURN_USER}:{TURN_PASSWORD}@{SERVERS}:{TURN_PORT}"
# Every place has its own localhost, which browsers trust as they do HTTPS.
APP = f"http://localhost:{APP_PORT}{PATH}"
