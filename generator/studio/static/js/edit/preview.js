// What the open file would print, with every unsaved edit, and what the validator makes of it.

import { button, Form, iconButton } from "../controls.js";
import { debounced, fill, h } from "../dom.js";
import { added } from "../games.js";
import { remembered } from "../memory.js";
import { failureNote, formDialog, waitFor, warningNote } from "../notices.js";
import { Options } from "../options.js";
import { download, pageViewer, whenLoaded } from "../pages.js";
import { stemOf } from "../saving.js";
import { ask, Failure, Lane, studio, unlessCancelled } from "../server.js";
import { badge, findings } from "../verdicts.js";
import { language, t } from "../words.js";
import { drafts } from "./documents.js";

const TYPING_PAUSE = 350;
// Besides the language, paper and ink. The rest of the options that a kind heeds are folded away.
const USUAL = ["duplex", "rules_layout", "second_lang"];
const headline = (mark, title) => h(".headline", mark, h("h3", title));

/** One verdict on the component and on the groups that it is judged with. */
function judged(assessments) {
  const worst = ["fail", "inconclusive", "pass"].find((each) => assessments.some(({ verdict }) => verdict === each));
  const checks = assessments.flatMap((assessment) => assessment.checks);
  return worst && [headline(badge(worst), t(`editor.${worst}`)), findings({ ...assessments[0], checks })];
}

/** `mark` is given the problems; `goTo` one of them, when it is clicked; `takeFix` the file's new text. */
export function preview(file, kind, { mark, goTo, takeFix }) {
  const settings = remembered("editor-print", new Options("print-file").defaults());
  // These were for another file's table.
  Object.assign(settings, { template: "", columns: "", sheets: "", hidden_rows: "", icons: "", pictures: "" });
  const lane = new Lane();
  if (!studio.choices.by_kind[kind]?.options?.length) kind = "deck"; // most likely, for a spreadsheet or a template
  const subject = { name: file };
  const place = { page: 0 };
  const [stage, notes, chooser] = [h(".proof"), h(".notes.stack.close", { role: "status" }), h(".chooser")];
  const report = button(".small", "chart", t("editor.report"), () => fetchFile("report-file"));
  const print = button(".small", "download", t("download.pdf"), () => fetchFile("print-file"));
  const adjust = iconButton("settings", t("editor.print-settings"), editSettings);
  const fix = button(".small", "scales", t("editor.fix"), askForFix);
  const generate = button(".small", "sheets", t("editor.generate"), askForLayouts);
  const draft = () => ({ name: subject.name, drafts: drafts() });
  const request = (job = "preview") => ({ ...optionsFor(job).request(settings), ...draft(), speak: language() });
  let [round, shown, fixes] = [0, 0, 0];

  /** Those of the job's options that the kind heeds. */
  function optionsFor(job) {
    const { game, options = [] } = studio.choices.by_kind[kind] ?? {};
    // A bundled game's own words can be printed in the interface's language; a user's cards cannot.
    const followsLanguage = Boolean(added.kinds[kind]?.followsLanguage);
    return new Options(job, { game, followsLanguage, only: options });
  }

  /** A draft may change its kind, and a part is previewed as its whole. True if other options then apply. */
  function learnKind(found) {
    const asked = JSON.stringify(optionsFor("preview").request(settings));
    kind = found;
    const offers = studio.choices.by_kind[kind];
    adjust.hidden = !offers.options.length;
    report.hidden = !offers.report;
    fix.hidden = !offers.fix || subject.name !== file;
    generate.hidden = !offers.generate;
    return asked !== JSON.stringify(optionsFor("preview").request(settings));
  }

  async function fetchFile(job) {
    const answer = await waitFor(t("download.busy"), job, request(job));
    if (answer) download(answer.printout, stemOf(subject.name));
  }

  /** Each search has a seed of its own, so that asking again finds another way. */
  async function askForFix() {
    const answer = await waitFor(t("editor.fixing"), "fix-file", { ...draft(), seed: ++fixes, speak: language() });
    if (answer) takeFix(answer.fixed);
  }

  async function askForLayouts() {
    const options = new Options("generate-file", { only: ["count", "seed"] });
    const form = new Form(remembered("editor-generate", options.defaults()));
    if (!(await formDialog(t("editor.generate"), t("download"), h("p", t("editor.generate-hint")), options.row(form, "count", "seed")))) return;
    const asked = { ...optionsFor("generate-file").request(settings), ...options.request(form.state), ...draft() };
    const answer = await waitFor(t("editor.generating"), "generate-file", asked);
    if (answer) download(answer.printout, stemOf(subject.name));
  }

  async function editSettings() {
    const form = new Form(structuredClone(settings));
    const options = optionsFor("print-file");
    const fields = [options.field(form, "lang"), options.row(form, "paper", "ink"), USUAL.map((name) => options.field(form, name)), options.folded(form)];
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
    const { format, export: pieces = "sheets" } = optionsFor("print-file").request(settings);
    fill(print.lastChild, t(format === "pdf" && pieces === "sheets" ? "download.pdf" : "download"));
    element.dataset.state = "busy";
    const hear = async (event) => {
      if (event.kind && learnKind(event.kind)) return refresh();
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
      fix.classList.toggle("primary", verdicts.some(({ verdict }) => verdict !== "pass"));
      if (!printout && !failed) fill(stage, h("p.caption", t("editor.prints-nothing")));
      conclude(failed ? "broken" : "sound", [...unprintable, ...warnings.filter(({ notice }) => !notice)],
        failed ? failureNote(new Failure("input", unprintable), t("editor.broken"), goTo)
          : !verdicts.length && !warnings.some(({ unseen }) => unseen)
            && headline(badge("pass"), t(printout ? "editor.fits" : "editor.sound")),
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

  report.hidden = print.hidden = fix.hidden = generate.hidden = true;
  fill(notes, headline(h("span.spinner"), t("editor.checking")));
  const element = h("section.preview", { "data-state": "busy" },
    h(".bar", chooser, h(".actions", report, print, adjust)), stage, notes,
    h("footer.actions", fix, generate));
  const soon = debounced(() => element.isConnected && refresh(), TYPING_PAUSE);
  begin();
  return { element, refresh: soon, stop: () => lane.cancel() };
}
