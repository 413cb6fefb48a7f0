"""Backing up and restoring, from Settings."""

import json


def back_up(you):
    you.open().tap("Settings")
    with you.page.expect_download() as download:
        you.tap("Back up")
    return download.value.path().read_bytes()


def restore(you, backup):
    data = backup if isinstance(backup, bytes) else json.dumps(backup).encode()
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    you.page.get_by_label("Restore").set_input_files(file)
