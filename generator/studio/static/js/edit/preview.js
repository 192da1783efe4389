// What the open file would print, with every unsaved edit, and what the validator makes of it.

import { button, Form, iconButton, languagesOf, named, PRINTING, printing, row } from "../controls.js";
import { debounced, fill, h } from "../dom.js";
import { remembered } from "../memory.js";
import { failureNote, formDialog, waitFor, warningNote } from "../notices.js";
import { download, pageViewer, whenLoaded } from "../pages.js";
import { stemOf } from "../saving.js";
import { ask, Failure, Lane, unlessCancelled } from "../server.js";
import { badge, findings } from "../verdicts.js";
import { language, t } from "../words.js";
import { drafts } from "./documents.js";

const TYPING_PAUSE = 350;
const GAMES = { "empire-map": "empire", "seabed-board": "underwater" };
const settings = remembered("editor-print", { ...PRINTING, duplex: null });
const headline = (mark, title) => h(".headline", mark, h("h3", title));

/** One verdict on the component and on the groups that it is judged with. */
function judged(assessments) {
  const worst = ["fail", "inconclusive", "pass"].find((each) => assessments.some(({ verdict }) => verdict === each));
  const checks = assessments.flatMap((assessment) => assessment.checks);
  return worst && [headline(badge(worst), t(`editor.${worst}`)), findings({ ...assessments[0], checks })];
}

/** `mark` is given the problems; `goTo` one of them, when it is clicked. */
export function preview(file, kind, { mark, goTo }) {
  const lane = new Lane();
  const subject = { name: file };
  const place = { page: 0 };
  const [stage, notes, chooser] = [h(".proof"), h(".notes.stack.close", { role: "status" }), h(".chooser")];
  const report = button(".small", "chart", t("paint.report"), () => fetchFile("report-file"));
  const print = button(".small", "download", t("download.pdf"), () => fetchFile("print-file"));
  // A bundled game's own words can be printed in the interface's language; a user's cards cannot.
  const game = Object.hasOwn(GAMES, kind) && GAMES[kind];
  const request = () => ({ ...settings, ...(game && printing(settings, game)), name: subject.name, drafts: drafts(), speak: language() });
  let [round, shown] = [0, 0];

  async function fetchFile(job) {
    const answer = await waitFor(t("download.busy"), job, request());
    if (answer) download(answer.printout, stemOf(subject.name));
  }

  async function editSettings() {
    const form = new Form({ ...settings });
    const fields = [form.select("lang", t("print.language"), [[null, t("automatic")], ...languagesOf(game || "empire")]), row(form.paper(), form.ink()),
      form.select("duplex", t("print.duplex"), [[null, t("editor.as-file")], ...named("duplex", ["long", "short", "fold", "none"])])];
    if (await formDialog(t("editor.print-settings"), t("apply"), ...fields)) refresh(Object.assign(settings, form.state));
  }

  function conclude(state, problems, ...content) {
    element.dataset.state = state;
    fill(notes, content);
    if (state === "broken" && !stage.firstChild) fill(stage, h("p.caption", t("editor.no-pages")));
    mark(problems);
  }

  function refresh() {
    const mine = ++round;
    element.dataset.state = "busy";
    const hear = async (event) => {
      if (event.kind) report.hidden = !event.report;
      if (!event.printout) return;
      fill(notes, headline(h("span.spinner"), t("editor.checking")));
      const viewer = await whenLoaded(pageViewer(event.printout, { strip: false, place }));
      if (mine < shown) return;
      shown = mine;
      fill(stage, viewer);
    };
    lane.ask("preview", request(), hear).then(({ printout, unprintable = [], verdicts, warnings }) => {
      const failed = unprintable.length > 0;
      print.hidden = !printout;
      if (!printout && !failed) fill(stage, h("p.caption", t("editor.prints-nothing")));
      conclude(failed ? "broken" : "sound", [...unprintable, ...warnings],
        failed ? failureNote(new Failure("input", unprintable), t("editor.broken"), goTo)
          : !verdicts.length && headline(badge("pass"), t(printout ? "editor.fits" : "editor.sound")),
        judged(verdicts), warningNote(warnings, goTo));
    }).catch(unlessCancelled((failure) => conclude("broken", failure.problems, failureNote(failure, t("editor.broken"), goTo))));
  }

  async function begin() {
    const { users } = await ask("file-users", { name: file }).catch(() => ({ users: [] }));
    [subject.name] = [...users, file];
    const options = [...users, file].map((name) => [name, name]);
    fill(chooser, users.length ? new Form(subject, refresh).select("name", t("editor.preview"), options) : h("h2", t("editor.preview")));
    refresh();
  }

  report.hidden = print.hidden = true;
  fill(notes, headline(h("span.spinner"), t("editor.checking")));
  const element = h("section.preview", { "data-state": "busy" },
    h(".bar", chooser, h(".actions", report, print, iconButton("settings", t("editor.print-settings"), editSettings))), stage, notes);
  const soon = debounced(() => element.isConnected && refresh(), TYPING_PAUSE);
  begin();
  return { element, refresh: soon, stop: () => lane.cancel() };
}
