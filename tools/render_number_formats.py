"""Has LibreOffice fill the last column of a table of values and number formats.

    python tools/render_number_formats.py tests/inputs/number-formats.tsv

A row is a value, a format code or the number of a built-in one after `@@`, and what is shown.
"""

import csv
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import xlsxwriter

BUILT_IN = "@@"
_AS_SHOWN = "csv:Text - txt - csv (StarCalc):9,34,76,1,,1033,false,true,true"


def read_cases(table: Path) -> list[list[str]]:
    return [line.split("\t") for line in table.read_text("utf-8").splitlines()]


def write_workbook(cases: list[list[str]], path: Path) -> None:
    """Each value is in column B, beside its row's number."""
    with xlsxwriter.Workbook(path, {"strings_to_numbers": True}) as book:
        sheet = book.add_worksheet()
        sheet.set_column(1, 1, 80)
        for row, (value, code, *_) in enumerate(cases):
            style = int(code.removeprefix(BUILT_IN)) if code.startswith(BUILT_IN) else code
            sheet.write(row, 0, row + 1)
            sheet.write(row, 1, value, book.add_format({"num_format": style}))


def render(table: Path) -> None:
    cases = read_cases(table)
    with tempfile.TemporaryDirectory() as folder:
        write_workbook(cases, Path(folder, "cases.xlsx"))
        profile = f"-env:UserInstallation={Path(folder, 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", _AS_SHOWN, "cases.xlsx"]
        subprocess.run(command, cwd=folder, check=True, env=os.environ | {"LC_ALL": "en_US.UTF-8"})
        shown = csv.reader(Path(folder, "cases.csv").read_text("utf-8").splitlines(), delimiter="\t")
        rows = [f"{case[0]}\t{case[1]}\t{row[1]}\n" for case, row in zip(cases, shown, strict=True)]
    table.write_text("".join(rows), "utf-8")


if __name__ == "__main__":
    render(Path(sys.argv[1]))
