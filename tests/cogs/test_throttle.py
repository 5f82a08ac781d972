import pytest

from cogs.kit.throttle import PER_PERSON, PER_SERVER, Throttle
from engine.refusal import Refusal

SERVER, NOW = 10**6, 1_800_000_000


def refusal(throttle, *click):
    with pytest.raises(Refusal) as caught:
        throttle.admit(*click)
    return caught.value.reason, caught.value.details["count"]


def test_one_persons_flood_does_not_use_up_the_servers_share():
    throttle = Throttle(enabled=True)
    for _ in range(PER_PERSON):
        throttle.admit(1, SERVER, NOW)
    assert {refusal(throttle, 1, SERVER, NOW + 10) for _ in range(PER_SERVER)} == {("limits.person_rate", 20)}
    throttle.admit(2, SERVER, NOW + 10)
    throttle.admit(1, SERVER, NOW + 30)


def test_a_busy_server_holds_up_nobody_elsewhere():
    throttle = Throttle(enabled=True)
    for person in range(PER_SERVER):
        throttle.admit(person, SERVER, NOW)
    assert refusal(throttle, 1, SERVER, NOW + 0.5) == ("limits.server_rate", 30)
    throttle.admit(1, SERVER + 1, NOW + 1)
    throttle.admit(1, None, NOW + 1)
