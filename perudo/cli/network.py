"""Lists the addresses at which other devices may reach this machine, without contacting any."""

from ipaddress import IPv4Address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")
# Adapters of containers, virtual machines and VPNs have private addresses too, which no phone can reach.
_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "hyper-v", "tun", "wg")


def local_addresses() -> list[str]:
    """List this machine's IPv4 addresses, with the likeliest to be the home network's first."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    usable = [(virtual, address) for virtual, address in found if not (address.is_loopback or address.is_link_local)]
    usable.sort(key=lambda each: (each[0], not each[1].is_private, not str(each[1]).startswith("192.168.")))
    return [str(address) for _, address in usable]


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
