"""Which of a computer's addresses to give to phones."""

from types import SimpleNamespace

import ifaddr

from ninetynine.web.limits import address_of
from ninetynine.web.network import addresses_for, likeliest_first


def listening_on(host):
    return SimpleNamespace(getsockname=lambda: (host, 9999))


def test_the_home_network_comes_before_containers_and_tunnels():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("utun3", "10.8.0.2"),
        ("eth1", "169.254.7.7"),
        ("eth0", "10.0.0.5"),
        ("wlan0", "192.168.1.20"),
    ]
    ranked = likeliest_first(interfaces)
    assert ranked[:2] == ["192.168.1.20", "10.0.0.5"]
    assert sorted(ranked[2:]) == ["10.8.0.2", "169.254.7.7", "172.17.0.1", "192.168.56.1"]


def test_listening_everywhere_offers_each_ipv4_network(monkeypatch):
    ips = [ifaddr.IP("192.168.1.20", 24, "wlan0"), ifaddr.IP(("fe80::1", 0, 2), 64, "wlan0")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("wlan0", "wlan0", ips)])
    assert addresses_for(listening_on("0.0.0.0")) == ("http://192.168.1.20:9999/",)


def test_listening_on_one_address_offers_only_that_and_on_loopback_nothing():
    assert addresses_for(listening_on("fd00::5")) == ("http://[fd00::5]:9999/",)
    assert addresses_for(listening_on("127.0.0.1")) == ()


def test_an_ipv6_household_counts_as_one_address():
    assert address_of(("2001:db8:1:2::7", 1)) == address_of(("2001:db8:1:2:ffff::", 2))
    assert address_of(("2001:db8:1:3::7", 1)) == "2001:db8:1:3::"
    assert address_of(("::ffff:192.0.2.1", 1)) == "192.0.2.1"
