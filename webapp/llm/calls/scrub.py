"""Making a provider's message safe to log: one line, without secrets or the text we sent."""

import re
import unicodedata

_LIMIT = 400
_GAP = "[…]"
_CUTS = ("...", "…", "'", '"', "`")
_WORD = re.compile(r"[^\W_]+")
_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|[nrt])")
# Providers quote keys in part ("sk-ab***yz"), and proxies quote keys that are not ours.
_KEY_LIKE = re.compile(r"\*{3}|\bsk-|\bAIza|\bAQ\.|\buser_\w{8}|\w{32}")
_GAPS = re.compile(r"\[…\](?:\W{0,8}\[…\])+")
# Words of API errors that a prompt may hold too, and that say nothing of anyone.
_HARMLESS = frozenset(
    _WORD.findall(
        "a an and answer api are as at be by can case chat do error field fields for from in input "
        "is it json key limit max model no not of on open or other out rate request s t the this "
        "to tokens unavailable use with"
    )
)


def scrub(message: str, *, sent: str, key: str | None) -> str:
    """Removes every word that was also in `sent`, so an echo goes however it was quoted."""
    if key:
        message = message.replace(key, "***")
    message = _ESCAPE.sub(_unescape, message[: _LIMIT * 8])
    pieces = "".join(c if c.isprintable() else " " for c in message).split()
    line = " ".join(_GAP if _KEY_LIKE.search(piece) else piece for piece in pieces)
    line = _GAPS.sub(_GAP, _without_echo(unicodedata.normalize("NFC", line), sent))
    return line if len(line) <= _LIMIT else line[:_LIMIT] + "…"


def _unescape(match: re.Match[str]) -> str:
    code = match[1] or match[2]
    return chr(int(code, 16)) if code else " "


def _without_echo(line: str, sent: str) -> str:
    sent = unicodedata.normalize("NFC", sent).casefold()
    private = set(_WORD.findall(sent))

    def hide(match: re.Match[str]) -> str:
        word = match[0].casefold()
        # A quotation may begin or end in the middle of a word.
        is_cut = line.endswith(_CUTS, 0, match.start()) or line.startswith(_CUTS, match.end())
        # Providers write English, so an accent is an echo, perhaps in the wrong encoding.
        is_echo = word in private or (is_cut and word in sent) or not word.isascii()
        return _GAP if is_echo and word not in _HARMLESS else match[0]

    return _WORD.sub(hide, line)
