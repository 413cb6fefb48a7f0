"""A token holds someone's place. Only its hash is stored."""

import base64
import hashlib
import hmac
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(32)


def token_for(salt: str, key: str | None) -> str:
    """The same token for the same key, so that a join sent twice takes one place."""
    if not key:
        return new_token()
    digest = hmac.digest(salt.encode(), key.encode(), "sha256")
    return base64.urlsafe_b64encode(digest).rstrip(b"=").decode()


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def hashed_if_any(token: str | None) -> str | None:
    return hashed(token) if token else None
