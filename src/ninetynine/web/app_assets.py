"""The static app as a server's page: it plays alone on the device, and with friends here."""

import json
import re
from functools import lru_cache

from ninetynine.refusals import Refusal
from ninetynine.web.app_folder import LICENCES, SERVICE_WORKER, BuiltApp
from ninetynine.web.asset import Asset
from ninetynine.web.assets import PAGE, Assets, as_assets

MANIFEST = "manifest.json"
TOP_FILES = (PAGE, SERVICE_WORKER, MANIFEST, LICENCES)
_ELSEWHERE = re.compile(r'\s*<meta name="(relays|ice|server)"[^>]*>')
_HOST = re.compile(r'(?<=<meta name="host" content=")[^"]*')
_POLICY = re.compile(r'(?<=<meta http-equiv="content-security-policy" content=")[^"]*')


class AppAssets(Assets):
    is_app = True

    def __init__(self, app: BuiltApp) -> None:
        self.build = app.release["build"]
        self._static = as_assets(app.static)
        self._app = app
        # A policy names the host that was asked for, and a server has few names.
        self._top_files = lru_cache(maxsize=16)(self._make_top_files)

    def top_file(self, name: str, policy: str) -> Asset:
        if name not in TOP_FILES:
            raise Refusal("not_found")
        return self._top_files(policy)[name]

    def _make_top_files(self, policy: str) -> dict[str, Asset]:
        """Once installed, the page comes from the service worker, with no headers of ours."""
        app = self._app
        page = _POLICY.sub(policy, _HOST.sub("both", _ELSEWHERE.sub("", app.release["page"])))
        release = json.dumps(app.release | {"page": page})
        return as_assets(
            {
                PAGE: page.encode(),
                SERVICE_WORKER: f"const RELEASE = {release};\n{app.worker}".encode(),
                MANIFEST: app.release["manifest"].encode(),
                LICENCES: app.licences,
            }
        )
