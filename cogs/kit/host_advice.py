"""What to tell the host when Discord cannot be reached, or refuses the bot's commands."""

import ssl

import discord

_CERTIFICATE = (
    "Python could not verify Discord's certificate: {error}\n"
    "  - On macOS, run Install Certificates.command in your Python's folder under /Applications.\n"
    "  - On Linux or in a container, install the package ca-certificates.\n"
    "  - If a proxy or an antivirus inspects HTTPS, set SSL_CERT_FILE to a file with its certificate.\n"
    "  - Check this computer's date.\n"
    "Then start hanpan again."
)
_TOO_MANY_COMMANDS_TODAY = 30034


def connection_advice(error: Exception) -> str:
    if isinstance(error, ssl.SSLCertVerificationError):
        return _CERTIFICATE.format(error=error)
    if isinstance(error, discord.HTTPException):
        return (
            f"Discord answered the login with status {error.status}. It may be down (https://discordstatus.com), or"
            " have blocked this address for a while.\nStart hanpan again later."
        )
    return f"Could not reach Discord: {error}\nCheck the network connection, then start hanpan again."


def sync_advice(error: discord.HTTPException) -> str:
    if error.code == _TOO_MANY_COMMANDS_TODAY:
        mend = "Discord takes only so many new commands a day. Start hanpan again tomorrow."
    elif error.status == 400:
        mend = (
            "At https://discord.com/developers/applications, check that Guild Install is on under Installation, and"
            " that Activities are off. If you added a game, mend the command that is named above."
        )
    else:
        mend = "Check at https://discord.com/developers/applications that the token is this application's own."
    return (
        f"Discord refused hanpan's commands: {error}\n{mend}\n"
        "Tables go on meanwhile, with the commands that Discord had before. They are sent again at the next start"
    )
