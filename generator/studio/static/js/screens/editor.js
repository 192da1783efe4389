// The editor: the folder's files, one of them as text or as a table, and its live preview.

import { button, Form, named } from "../controls.js";
import { fill, h } from "../dom.js";
import { currentDocument, isUnsaved, openDocument, reload, saveDocument } from "../edit/documents.js";
import { fileList, newFile } from "../edit/file-list.js";
import { preview } from "../edit/preview.js";
import { tableEditor } from "../edit/table.js";
import { textEditor } from "../edit/text.js";
import { added, screenFor } from "../games.js";
import { emptyState, question, showFailure, toast } from "../notices.js";
import { saveAs } from "../saving.js";
import { ask } from "../server.js";
import { t } from "../words.js";

const WATCH_MILLISECONDS = 1500;
const isTable = ({ name }) => !/\.ya?ml$/i.test(name);
const pageIsIdle = () => window.document.hidden || window.document.querySelector("dialog");
let watcher;

export function editor(openIn) {
  const files = fileList(open, create);
  const [bench, body, banner, status] = [h(".bench"), h(".body"), h(".banner"), h("span.state")];
  const element = h(".screen.editor", files.element, bench);
  const view = { as: "table" };
  let [pane, proof, problems] = [null, null, []];

  async function open(name) {
    await files.reload();
    await openDocument(name).then(show, showFailure(t("editor.unreadable")));
  }

  async function create() {
    const name = await newFile();
    if (name) await open(name);
  }

  function showState() {
    const unsaved = isUnsaved(currentDocument());
    status.classList.toggle("unsaved", unsaved);
    fill(status, t(unsaved ? "unsaved" : "saved"));
    files.show();
  }

  function mark(found = problems) {
    problems = found;
    pane?.mark(found.filter(({ file, line }) => line && file === currentDocument().name));
  }

  async function goTo({ file, line }) {
    if (file !== currentDocument().name) await open(file);
    if (file === currentDocument().name) pane.goTo(line);
  }

  async function showBody() {
    const document = currentDocument();
    const changed = (text) => {
      document.text = text;
      banner.querySelector(".unfix")?.remove();
      showState();
      proof.refresh();
    };
    // Text that cannot be split into rows is shown as text, with the fault at its line.
    const split = isTable(document) && (view.as === "table" || document.workbook);
    const { table } = split ? await ask("read-table", { name: document.name, text: document.text }).catch(() => ({})) : {};
    if (document !== currentDocument()) return;
    pane = table ? tableEditor(table, document.workbook ? null : changed) : textEditor(document, changed);
    fill(body, pane.element);
    fill(banner, document.workbook && h(".note", h("p", t("editor.workbook")), button(".small", "table", t("editor.copy"), copyAsCsv)));
    showState();
    mark();
  }

  async function show() {
    const document = currentDocument();
    proof?.stop();
    const welcome = emptyState(t("editor.empty"), t("editor.empty-hint"), button(".primary", "plus", t("editor.new"), create));
    if (!document) return fill(bench, welcome);
    [pane, problems, proof] = [null, [], preview(document.name, files.kindOf(document.name), { mark, goTo, takeFix })];
    const screen = screenFor(files.kindOf(document.name));
    const editable = !document.workbook;
    const actions = h(".actions",
      editable && isTable(document) && new Form(view, showBody).choice("as", t("editor.view"), named("editor.view", ["table", "text"])),
      screen && button(".small", added.screens[screen].picture, t(added.screens[screen].action ?? `tab.${screen}`), () => handOver(document, screen)),
      editable && [button(".small.quiet.revert", "undo", t("editor.revert"), revert), button(".small.primary", "save", t("save"), save)]);
    fill(bench, h("section.source", h(".bar", h(".naming", h("h1", document.name), status), actions), banner, fill(body)), proof.element);
    await showBody();
  }

  async function handOver(document, screen) {
    if (isUnsaved(document)) await save();
    if (!isUnsaved(document)) openIn(screen, document.name);
  }

  async function rewrite(text) {
    currentDocument().text = text;
    await showBody();
    proof.refresh();
  }

  /** A fix goes into the draft. It can be taken back until the text is edited further. */
  async function takeFix({ text, account }) {
    const before = currentDocument().text;
    await rewrite(text);
    const changed = text !== before;
    fill(banner, h(".note.pass.account", { role: "status" },
      changed && [h("h3", t("editor.fixed")), button(".small.unfix", "undo", t("editor.unfix"), () => rewrite(before))],
      h("pre", { lang: "en", tabindex: 0 }, account.join("\n"))));
  }

  async function copyAsCsv() {
    const { name, text } = currentDocument();
    const saved = await saveAs(name.replace(/\.[^.]*$/, ""), ".csv", text);
    if (saved) open(saved.name);
  }

  async function takeFromDisk() {
    await reload(currentDocument()).then(showBody, showFailure(t("editor.unreadable")));
    proof.refresh();
  }

  async function revert() {
    if (await question(t("editor.revert"), t("editor.revert-hint"), [[true, t("unsaved.discard"), ".danger"]])) takeFromDisk();
  }

  async function save() {
    if (!currentDocument() || currentDocument().workbook) return;
    if (await saveDocument(currentDocument())) await showBody();
    if (!isUnsaved(currentDocument())) fill(banner);
    showState();
    proof.refresh();
  }

  /** Follow a file that another program saves, unless that would lose edits made here. */
  async function watch() {
    const document = currentDocument();
    if (!document || element.hidden || pageIsIdle()) return;
    const known = document.version;
    const { version } = await ask("file-version", { name: document.name }).catch(() => ({}));
    if (!version || version === known || document.version !== known || document !== currentDocument()) return;
    const found = !isUnsaved(document) && (await reload({ name: document.name }).catch(() => null));
    if (isUnsaved(document)) {
      if (!banner.firstChild) fill(banner, h(".note.inconclusive", h("p", t("editor.changed")), button(".small", null, t("save.reload"), takeFromDisk)));
    } else if (found && found.version !== document.version) {
      Object.assign(document, found);
      await showBody();
      proof.refresh();
      toast(t("editor.reloaded", { file: document.name }));
    }
  }

  function keydown(event) {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "s") return;
    event.preventDefault();
    save();
  }

  clearInterval(watcher);
  watcher = setInterval(watch, WATCH_MILLISECONDS);
  const shown = () => files.reload().then(() => bench.firstChild || show());
  return { element, open, keydown, shown };
}
