"""The check against Discord's schema can fail."""

import pytest

from tests.simulator import schema

pytestmark = pytest.mark.skipif(not schema.SPEC.exists(), reason=f"{schema.SPEC} is missing; set HANPAN_DISCORD_API")
ROW = {"type": 1, "components": [{"type": 2, "style": 9, "label": "Go", "custom_id": "x"}]}


@pytest.mark.parametrize(
    ("method", "path", "params", "body"),
    [
        ("POST", "/channels/1/messages", {}, {"components": [ROW]}),
        ("PATCH", "/webhooks/1/t/messages/@original", {}, {"content": 5}),
        ("POST", "/channels/1/messages/2/threads", {}, {"name": ""}),
        ("GET", "/channels/1/messages", {"near": 5}, None),
        ("POST", "/channels/1/nothing", {}, None),
    ],
)
def test_a_wrong_request_fails_every_time(method, path, params, body):
    for _ in range(2):
        with pytest.raises(AssertionError):
            schema.check(method, path, params, body)
