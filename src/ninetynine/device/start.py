"""The first Python that the worker runs."""

import site
import zipimport
from collections.abc import Awaitable, Callable
from pathlib import Path


async def open_transport(
    post: Callable[[str, str], None],
    bridge: Callable[[str], Awaitable[str]] | None,
    stopped_at: float | None,
) -> object:
    _unpack_loose_files()
    from ninetynine.device.clock import DeviceClock
    from ninetynine.device.transport import WorkerTransport

    transport = WorkerTransport(post, bridge, DeviceClock(stopped_at))
    await transport.host.open()
    return transport


def _unpack_loose_files() -> None:
    """Everything comes in one zip, but compiled code and some packages' data need real files."""
    archive = __spec__.loader
    assert isinstance(archive, zipimport.zipimporter)
    for name in archive.get_data("loose.txt").decode().split():
        path = Path(site.getsitepackages()[0], name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(archive.get_data(f"loose/{name}"))
