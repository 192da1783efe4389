// The folder's files, and starting a new one.

import { button, Form } from "../controls.js";
import { fill, h } from "../dom.js";
import { added, kindName } from "../games.js";
import { icon } from "../icons.js";
import { formDialog, showFailure } from "../notices.js";
import { saveAs, stemOf } from "../saving.js";
import { ask, studio } from "../server.js";
import { t } from "../words.js";
import { currentDocument, documentNamed, isUnsaved } from "./documents.js";

const PICTURES = {
  table: "table", deck: "sheets", tiles: "hexagon", tokens: "token", board: "board", box: "box", rules: "book",
  template: "template", theme: "fill", icons: "star", catalogue: "globe", glossary: "globe",
};
const FOREMOST = ["table", "deck", "tiles", "tokens", "board", "box", "rules"];
const MOST_LISTED = 300;
const FILTER_FROM = 12;

const pictureOf = (kind) => icon(Object.hasOwn(PICTURES, kind) ? PICTURES[kind] : added.kinds[kind]?.picture ?? "file");

/** Resolves to the new file's name, or to undefined. */
export async function newFile() {
  const state = { kind: "deck", example: null };
  const examples = h("div");
  const form = new Form(state, (key) => key === "kind" && showExamples());
  const showExamples = () => {
    const names = studio.choices.examples[state.kind] ?? [];
    state.example = null;
    fill(examples, names.length > 0 && form.select("example", t("editor.from"), [[null, t("editor.starter")], ...names.map((name) => [name, stemOf(name)])]));
  };
  const ofGames = studio.choices.kinds.filter((kind) => studio.choices.by_kind[kind].game);
  const kinds = [...new Set([...FOREMOST, ...ofGames, ...studio.choices.kinds])].map((kind) => [kind, [pictureOf(kind), kindName(kind)]]);
  if (!(await formDialog(t("editor.new"), t("editor.create"), form.choice("kind", t("editor.what"), kinds, ".cards.menu"), examples))) return undefined;
  if (state.kind === "table") return (await saveAs(t("editor.table-stem"), ".csv", `title,cost,text,count\n${t("editor.table-rows")}\n`))?.name;
  const name = state.example ?? state.kind;
  const { text } = (await ask("beginning", { name }).catch(showFailure())) ?? {};
  return text && (await saveAs(stemOf(name), ".yaml", text))?.name;
}

export function fileList(open, create) {
  const list = h("ul");
  const filter = h("input", { type: "search", hidden: true, placeholder: t("editor.find"), "aria-label": t("editor.find"), oninput: show });
  let files = [];

  function show() {
    const found = files.filter(({ name }) => name.toLowerCase().includes(filter.value.toLowerCase()));
    const focused = list.contains(document.activeElement) && document.activeElement.title;
    const item = ({ name, kind }) => h("li", h(isUnsaved(documentNamed(name)) ? "button.unsaved" : "button",
      { title: name, "aria-current": name === currentDocument()?.name, onclick: () => open(name) },
      pictureOf(kind), h("span", h("strong", name), h("small", kindName(kind)))));
    fill(list, found.slice(0, MOST_LISTED).map(item), found.length > MOST_LISTED && h("li.hint", t("problem.more", { n: found.length - MOST_LISTED })));
    [...list.querySelectorAll("button")].find(({ title }) => title === focused)?.focus();
  }

  async function reload() {
    ({ files } = await ask("list-files").catch(() => ({ files })));
    filter.hidden = files.length < FILTER_FROM;
    show();
    return files;
  }

  const folder = h("p.folder", { title: studio.folder }, icon("folder"), h("span", studio.folder.split(/[\\/]/).pop()));
  const element = h("nav.files", { "aria-label": t("editor.files") }, folder, button("", "plus", t("editor.new"), create), filter, list);
  return { element, show, reload, kindOf: (name) => files.find((file) => file.name === name)?.kind };
}
