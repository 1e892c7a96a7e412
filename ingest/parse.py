"""From a file to a structured note."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ingest.outline.checks import check_sections
from ingest.outline.header import canonical_specialty
from ingest.outline.note import Parsed, build_note
from ingest.outline_file import SIGNATURE, import_outline
from ingest.read.lines import Refused, decode
from ingest.read.text import read_text

__all__ = ["Parsed", "Refused", "find_documents", "find_skipped", "parse_file"]

MAX_MB = 200

_SUFFIXES = {".pdf", ".docx", ".html", ".htm", ".md", ".markdown", ".txt", ".yaml", ".yml"}
_OTHER_SUFFIXES = {".doc", ".odt", ".rtf", ".xls", ".xlsx", ".csv", ".json", ".png", ".jpg"}
_ABOUT_THE_FOLDER = {"readme", "leiame", "leia-me", "sources", "license", "changelog"}
_HTML = re.compile(
    r"\s*<(?:!doctype|\?xml|html|head|body|meta|h\d|div|p\b|table|section|article|main)", re.I
)
_OUTLINE = re.compile(rf"^\W?{SIGNATURE}\W? ?:", re.MULTILINE)
_FORMATS = "PDF, DOCX, HTML, Markdown or text"


def parse_file(path: Path | str, specialty: str | None = None) -> Parsed:
    """The format is told from the content. `specialty` overrides the detected one."""
    path = Path(path)
    parsed = _parse(_load(path), path)
    if specialty and specialty.strip():
        header = parsed.note.header.model_copy(update={"specialty": canonical_specialty(specialty)})
        parsed.note = parsed.note.model_copy(update={"header": header})
    return parsed


def find_documents(paths: Iterable[Path | str]) -> list[Path]:
    """Files named outright are always taken; folders give the documents in them."""
    return list(dict.fromkeys(path for path, skipped in _walk(paths) if not skipped))


def find_skipped(paths: Iterable[Path | str]) -> list[str]:
    """What `find_documents` passes over, and why."""
    return [f"{path}: {skipped}" for path, skipped in _walk(paths) if skipped]


def _walk(paths: Iterable[Path | str]) -> Iterator[tuple[Path, str | None]]:
    for path in map(Path, paths):
        if not path.is_dir():
            yield path, None
            continue
        for child in sorted(path.iterdir()):
            if child.name.startswith((".", "~$")):
                yield child, "hidden or temporary"
            elif child.is_dir() and (
                child.is_symlink() or child.name.endswith(("_files", "_arquivos"))
            ):
                yield child, "a link to a folder, or a saved page's resources"
            elif child.is_dir():
                yield from _walk([child])
            elif child.stem.lower() in _ABOUT_THE_FOLDER:
                yield child, "describes the folder"
            else:
                yield child, None if child.suffix.lower() in _SUFFIXES else f"not {_FORMATS}"


def _load(path: Path) -> bytes:
    try:
        size = path.stat().st_size
        if size > MAX_MB * 2**20:
            raise Refused(f"it is too large: {size / 2**20:.0f} MB, over {MAX_MB} MB; split it")
        data = path.read_bytes()
    except OSError as error:
        raise Refused(f"it cannot be read: {error.strerror}") from error
    if not data.strip(b"\0 \t\r\n"):
        raise Refused("it is empty")
    return data


def _parse(data: bytes, path: Path) -> Parsed:
    """The heavy readers are imported only for their own format."""
    suffix = path.suffix.lower()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refused("it is encrypted, or in Word's old format; save it as .docx with no password")
    if b"%PDF-" in data[:1024] or suffix == ".pdf":
        from ingest.read.pdf import read_pdf

        return build_note(read_pdf(data), path.stem)
    if data.startswith(b"PK\3\4") or suffix == ".docx":
        from ingest.read.docx import read_docx

        return build_note(read_docx(data), path.stem)
    text = decode(data)
    if _OUTLINE.search(text[:2000].replace("\r", "\n")):
        note, written = import_outline(text)
        referral = any(section.criteria for section in note.sections)
        return Parsed(note, list(check_sections(note.sections, referral)), written=written)
    if suffix in _OTHER_SUFFIXES | {".yaml", ".yml"} or text.startswith("{\\rtf"):
        raise Refused(f"its format is not supported; save it as {_FORMATS}")
    if suffix in (".html", ".htm") or _HTML.match(text):
        from ingest.read.html import read_html

        return build_note(read_html(text), path.stem)
    return build_note(read_text(text), path.stem)
