// The files that are open in the editor. Each keeps its unsaved text while another is on show.

import { remembered, warnOnLeaving } from "../memory.js";
import { save } from "../saving.js";
import { ask } from "../server.js";

// A document has its `name`, its `text`, the `saved` text and that one's `version`.
const state = remembered("documents", { open: [], current: null });

export const isUnsaved = (document) => Boolean(document) && document.text !== document.saved;
export const documentNamed = (name) => state.open.find((document) => document.name === name);
export const currentDocument = () => documentNamed(state.current);
export const drafts = () => Object.fromEntries(state.open.filter(isUnsaved).map(({ name, text }) => [name, text]));

export async function openDocument(name) {
  const document = isUnsaved(documentNamed(name)) ? documentNamed(name) : await reload({ name });
  state.open = [...state.open.filter((other) => isUnsaved(other) && other.name !== name), document];
  state.current = name;
}

export async function reload(document) {
  const { text, version, workbook } = await ask("open-file", { name: document.name });
  return Object.assign(document, { text, saved: text, version, workbook });
}

/** Resolves to true if the text was replaced by the disk's. */
export async function saveDocument(document) {
  const { name, text, version } = document;
  const answer = await save({ name, text, version });
  if (answer?.reload) return Boolean(await reload(document));
  if (answer) Object.assign(document, { saved: text, version: answer.version });
  return false;
}

warnOnLeaving(() => state.open.some(isUnsaved));
