from cogs.kit.sending.channels import QUARANTINE_SECONDS, Channels
from cogs.kit.sending.failures import Failure
from tests.simulator.club import open_club


async def test_doctor_tells_of_a_quarantine_while_it_lasts(hanpan, tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "aaa.bbb.ccc")
    monkeypatch.setenv("HANPAN_BACKUPS", "0")
    async with open_club(tmp_path) as club:
        await club.bot.service(Channels).refusal(Failure.QUARANTINED, None, in_dm=True)
        code, printed = hanpan("doctor")
        assert (code, "FAIL dms" in printed, "app-quarantine" in printed) == (1, True, True)

        await club.wait(2 * QUARANTINE_SECONDS)
        code, printed = hanpan("doctor")
        assert (code, "earlier quarantine" in printed) == (0, True)
