"""Speed and memory of reading and chunking: python -m bench.parsing [PDF or text files]

Each file is measured as it is and ten times over, each in a process of its own. With no files,
a PDF is made from the example notes.
"""

import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pypdfium2 as pdfium

import ingest
import ingest.read.pdf
from ingest.chunk import chunk_section
from ingest.parse import parse_file
from testing.documents import write_pdf
from webapp.notes.structure import SectionVersion

RUNS = 3


def measure(path: Path) -> tuple[float, float]:
    """The best CPU time in seconds, and the growth of peak memory in MB."""
    before, times = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, []
    for _ in range(RUNS):
        start = time.process_time()
        note = parse_file(path).note
        for section in note.sections:
            chunk_section(SectionVersion.of("bench", note.header, section))
        times.append(time.process_time() - start)
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return min(times), (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / unit


def repeat(source: Path, times: int, folder: Path) -> tuple[Path, int]:
    """The file so many times over, and its number of pages."""
    target = folder / f"{times}{source.suffix}"
    if source.suffix != ".pdf":
        target.write_bytes(source.read_bytes() * times)
        return target, source.read_bytes().count(b"\f") * times
    with pdfium.PdfDocument(source) as original, pdfium.PdfDocument.new() as copy:
        for _ in range(times):
            copy.import_pages(original)
        copy.save(target)
        return target, len(copy)


def example_pdf(folder: Path) -> Path:
    examples = sorted((Path(ingest.__file__).parent / "examples").glob("*.md"))
    text = "\n".join(path.read_text(encoding="utf-8") for path in examples)
    return Path(write_pdf(folder / "examples.pdf", text * 5, header="Secretaria de Saúde"))


def main() -> None:
    print(f"{'file':44} {'pages':>6} {'CPU s':>7} {'pages/s':>8} {'MB':>6}")
    spawn = get_context("spawn")
    with (
        tempfile.TemporaryDirectory() as name,
        ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as pool,
    ):
        for source in list(map(Path, sys.argv[1:])) or [example_pdf(Path(name))]:
            for times in (1, 10):
                path, pages = pool.submit(repeat, source, times, Path(name)).result()
                seconds, megabytes = pool.submit(measure, path).result()
                label = f"{source.name[:39]} x{times}"
                print(
                    f"{label:44} {pages:6} {seconds:7.2f} {pages / seconds:8.0f} {megabytes:6.1f}"
                )


if __name__ == "__main__":
    main()
