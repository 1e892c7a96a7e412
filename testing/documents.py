"""Writes a text in the formats that the parser reads."""

import textwrap
from html import escape

import docx
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer

from ingest.parse import parse_file


def parse_text(folder, text, name="nota.txt"):
    path = folder / name
    path.write_text(textwrap.dedent(text), encoding="utf-8")
    return parse_file(path)


def titles(parsed):
    return [section.title for section in parsed.note.sections]


def texts(items):
    return [item.text for item in items]


def structure(note):
    """What a case is judged by, whatever the format and its pages."""
    lists = {"criteria": {"__all__": {"page"}}, "fields": {"__all__": {"page"}}}
    ignored = {"text": True, "page": True, "page_starts": True, "remarks": True, **lists}
    return [section.model_dump(exclude=ignored) for section in note.sections]


def assert_items_are_in_the_text(note):
    for section in note.sections:
        for item in (*section.criteria, *section.fields, *section.remarks):
            for text in (item.text, *item.subitems):
                assert text in section.text


def write_wrapped(path, text, width):
    lines = (textwrap.fill(line, width, break_on_hyphens=False) for line in text.splitlines())
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def write_docx(path, text):
    document = docx.Document()
    for line in text.splitlines():
        if line.startswith("## "):
            document.add_heading(line[3:], 2)
        else:
            document.add_paragraph(line)
    document.save(path)
    return path


def write_pdf(path, text, size=10, gap=0, font="Helvetica", header=None, encrypt=None):
    """Each line is a paragraph, wrapped and broken across pages by the writer."""
    story = []
    for line in text.splitlines():
        indent = (len(line) - len(line.lstrip())) * 6
        style = ParagraphStyle(
            "body",
            fontName=font,
            fontSize=size,
            leading=size * 1.2,
            spaceAfter=gap,
            leftIndent=indent,
        )
        words = escape(line.removeprefix("## "))
        story.append(Paragraph(words, style) if line.strip() else Spacer(1, size))

    def decorate(canvas, document):
        if header:
            canvas.setFont("Helvetica", 8)
            canvas.drawString(72, 810, header)
            canvas.drawString(280, 30, str(document.page))

    template = SimpleDocTemplate(str(path), pagesize=A4, encrypt=encrypt)
    template.build(story, onFirstPage=decorate, onLaterPages=decorate)
    return path


def draw_pdf(path, *pages):
    """Each page is a list of (x, distance from the top, size, text), drawn in that order."""
    canvas = Canvas(str(path), pagesize=A4)
    for page in pages:
        for x, top, size, text in page:
            canvas.setFont("Helvetica", size)
            canvas.drawString(x, A4[1] - top, text)
        canvas.showPage()
    canvas.save()
    return path
