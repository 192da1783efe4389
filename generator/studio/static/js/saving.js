// Saving a file without overrunning anybody's work.

import { Form } from "./controls.js";
import { formDialog, question, showFailure, toast } from "./notices.js";
import { ask } from "./server.js";
import { t } from "./words.js";

/** Resolves to {version} when saved, to {reload: true} if the user prefers the disk's, or to undefined. */
export async function save(request) {
  try {
    const { version } = await ask("save-file", request);
    toast(t("save.done", { file: request.name }));
    return { version };
  } catch (failure) {
    const settle = SETTLERS[failure.reason];
    if (settle) return settle(request);
    await showFailure(t("save.failed"))(failure);
  }
}

async function overwrite(request) {
  const { version } = await ask("file-version", { name: request.name });
  return save({ ...request, version });
}

const SETTLERS = {
  async changed(request) {
    const answers = [["reload", t("save.reload")], ["overwrite", t("save.overwrite"), ".danger"]];
    const answer = await question(t("save.changed-title"), t("save.changed", { file: request.name }), answers);
    return answer === "overwrite" ? overwrite(request) : answer && { reload: true };
  },
  async exists(request) {
    const answers = [[true, t("save.replace"), ".danger"]];
    return (await question(t("save.exists-title"), t("save.exists", { file: request.name }), answers)) && overwrite(request);
  },
  async encoding(request) {
    const answers = [[true, t("save.as-utf8"), ".primary"]];
    const agreed = await question(t("save.encoding-title"), t("save.encoding", { file: request.name }), answers);
    return agreed && save({ ...request, as_utf8: true });
  },
};

/** Ask for a name, and save a new file. Resolves to {name, version} or undefined. */
export async function saveAs(suggestion, ending, text) {
  const state = { name: (suggestion.replace(/[\\:*?"<>|\s]+/g, "-") || "untitled") + ending };
  const field = new Form(state).text("name", t("save.name"), { required: "", hint: t("save.name-hint") });
  if (!(await formDialog(t("save.as"), t("save"), field))) return undefined;
  const typed = state.name.trim();
  const name = typed.toLowerCase().replace(/\.yml$/, ".yaml").endsWith(ending) ? typed : typed + ending;
  const saved = await save({ name, text });
  return saved?.version && { name, ...saved };
}

export const stemOf = (name) => name.split("/").pop().replace(/\.[^.]*$/, "");
