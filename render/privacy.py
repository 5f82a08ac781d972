"""What a person is told of their data."""

from render.language import Words
from render.screen import Screen, Style, act_button


def privacy_screen(words: Words) -> Screen:
    export = act_button(words("privacy.export"), "privacy", "export", Style.MAIN)
    return words("privacy.notice"), (export, act_button(words("privacy.delete"), "privacy", "ask", Style.RISKY))


def deletion_question(words: Words) -> Screen:
    delete = act_button(words("privacy.delete"), "privacy", "delete", Style.RISKY)
    return words("privacy.question"), (delete, act_button(words("general.back"), "privacy"))
