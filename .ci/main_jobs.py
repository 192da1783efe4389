"""The main jobs, through the `boardpress` command that is installed beside this interpreter."""

import subprocess
import sys
import urllib.request
from pathlib import Path

import pypdfium2

COMMAND = Path(sys.executable).with_name("boardpress")


def text_of(pdf):
    return " ".join(page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(pdf))


Path("herbs.csv").write_text("title,cost,text\nŘeřicha,2,Gain one {kelp}.\n", encoding="utf-8")
for job in ("classroom --boards 2 --lang pl", "build underwater -o kit", "build herbs.csv"):
    subprocess.run([COMMAND, *job.split()], check=True)
assert "imperium" in text_of("output/classroom.pdf").lower()
assert any("Suchý" in text_of(pdf) for pdf in Path("kit").glob("*.pdf"))
assert "Řeřicha" in text_of("output/herbs.pdf")

with subprocess.Popen(
    [COMMAND, "studio", "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True
) as studio:
    try:
        address = next(word for line in studio.stdout for word in line.split() if word.startswith("http://"))
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert b"Boardpress" in direct.open(address, timeout=30).read()
    finally:
        studio.terminate()
