"""The X-Twilio-Signature of a webhook."""

import base64
import hmac
from collections.abc import Mapping


def sign(auth_token: str, url: str, form: Mapping[str, str]) -> str:
    """Sign the public URL, without its fragment, followed by each name and value in order of name."""
    payload = url.partition("#")[0] + "".join(name + value for name, value in sorted(form.items()))
    return base64.b64encode(hmac.digest(auth_token.encode(), payload.encode(), "sha1")).decode()
