"""Rule sheets and translators' files at ten times the size: time and memory must grow no faster."""

import json

from benchmarks.harness import BOARDPRESS, SCRATCH, measure, target

SECTIONS = 200


def write_rules(sections: int) -> str:
    blocks: list[object] = []
    for n in range(sections):
        sentence = f"In round {n}, take the top card of the pile and show it to the table. "
        table = [["Cards", "Price"], *([f"Bunch {n}.{row}", row] for row in range(4))]
        blocks += {"heading": f"Round {n}"}, sentence * 5, {"steps": [sentence] * 3}, {"table": table}
    name = f"rules-{sections}.yaml"
    (SCRATCH / name).write_text(json.dumps({"kind": "rules", "title": "Long", "blocks": blocks}))
    return name


def main() -> bool:
    files, results = (write_rules(SECTIONS), write_rules(10 * SECTIONS)), []
    for job, options in (("rules", ()), ("translate export", ("--lang", "uk", "-o", "uk.xlsx", "--force"))):
        usual, tenfold = (measure(*BOARDPRESS, *job.split(), file, *options) for file in files)
        print(f"{job}: {usual.cpu_seconds:.2f} s, and {tenfold.cpu_seconds:.2f} s at ten times")
        results += [
            target(f"{job}, time at ten times the text", tenfold.cpu_seconds / usual.cpu_seconds, at_most=11),
            target(f"{job}, memory at ten times the text", tenfold.mebibytes / usual.mebibytes, at_most=11),
        ]
    return all(results)


if __name__ == "__main__":
    raise SystemExit(not main())
