import json

from tests.support.network.addresses import SERVERS
from tests.support.network.namespaces import tool


def ask(namespace, *question):
    return json.loads(namespace.run(tool("ip"), "-json", "-details", *question))


def cables(namespace):
    """For each veth, the index of its own end and of the far one."""
    links = ask(namespace, "link", "show", "type", "veth")
    return {link["ifname"]: (link["ifindex"], link["link_index"]) for link in links}


def way_out(namespace):
    (route,) = ask(namespace, "route", "show", "default")
    return route["dev"], route.get("gateway")


def test_a_place_has_no_way_out_of_the_lab(internet, places):
    place, backbone = places("home"), internet.backbone
    for namespace in (place.lan, place.router, backbone):
        up = [link for link in ask(namespace, "link", "show", "up") if link["ifname"] != "lo"]
        assert {link["linkinfo"]["info_kind"] for link in up} <= {"veth", "bridge"}

    inside, router = cables(place.lan), cables(place.router)
    assert inside == {"wifi": router["lan"][::-1]}
    assert router.keys() == {"lan", "wan"}
    assert router["wan"][::-1] in cables(backbone).values()

    assert way_out(place.lan)[0] == "wifi"
    assert way_out(place.router) == ("wan", SERVERS)
    assert way_out(backbone) == ("nowhere", None)
    assert not ask(backbone, "link", "show", "master", "nowhere")
