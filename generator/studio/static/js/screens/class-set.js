// A class set: a short form beside a sample sheet, which gives way to the finished set.

import { button, Form, more, named, plain, PRINTING, printing, row } from "../controls.js";
import { debounced, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { remembered } from "../memory.js";
import { busy, failureNote, skyline, warningNote } from "../notices.js";
import { downloadLink, pageViewer, whenLoaded } from "../pages.js";
import { Lane, studio, unlessCancelled } from "../server.js";
import { badge } from "../verdicts.js";
import { t } from "../words.js";

const DEFAULTS = {
  ...PRINTING, by: "number", boards: 15, names: "", level: "standard", layout: "symmetric", players: 2,
  play: "versus", width: null, height: null, turns: null, square: null, paper_dice: false, seed: null,
};
const MOST_SEED = 999_999;
let made = null; // the last set, with the request that made it

function requestOf(state) {
  const { level, layout, players, play, turns, square, paper_dice, width, height } = state;
  const usual = studio.choices.levels[level].size;
  const size = width || height ? [width ?? usual[0], height ?? usual[1]] : null;
  const count = state.by === "number" ? { boards: state.boards } : { names: state.names };
  return { ...printing(state, "empire"), ...count, level, layout, players, play, turns, square, paper_dice, size };
}

function levels() {
  return Object.entries(studio.choices.levels).map(([name, { sides }]) =>
    [name, [h("strong", t(`level.${name}`)), h("small", t("level.up-to", { n: sides }))]]);
}

function rareOptions(form) {
  const [least, most] = studio.choices.sides;
  const automatic = { placeholder: t("automatic") };
  return more(t("more-options"),
    row(form.choice("players", t("players"), plain([2, 3, 4])), form.select("play", t("class.play"), named("play-mode", ["versus", "coop", "solo"]))),
    form.select("layout", t("class.layout"), named("layout", ["symmetric", "organic"])),
    row(form.number("width", t("size.width"), least, most, automatic), form.number("height", t("size.height"), least, most, automatic)),
    row(form.number("turns", t("class.turns"), 1, 200, { placeholder: t("class.turns-none") }), form.number("square", t("class.square"), 3, 30, automatic)),
    form.number("seed", t("class.seed"), 0, MOST_SEED, { placeholder: t("class.seed-new"), hint: t("class.seed-hint") }),
    form.tick("paper_dice", t("print.paper-dice")));
}

function finished({ printout, warnings, seed }) {
  const boards = printout.files.filter((file) => file.startsWith("maps/")).length;
  return [
    h(".outcome",
      h(".headline", badge("pass"), h("div", h("h2", t("class.ready", { n: boards })), h("p.hint", t("class.ready-hint", { seed: String(seed) })))),
      h(".actions", downloadLink(printout, "classroom.pdf", t("class.sheets"), ".primary"),
        downloadLink(printout, "teacher.pdf", t("class.notes")), downloadLink(printout, "class-set.zip", t("download.all")))),
    warningNote(warnings),
    pageViewer(printout),
  ];
}

export function classSet() {
  const state = remembered("class", DEFAULTS);
  const [making, sampling, counting] = [new Lane(), new Lane(), new Lane()];
  const desk = h("section.desk");
  const tally = h(".hint", { role: "status" });
  const form = new Form(state, changed);
  const byNumber = form.number("boards", t("class.boards"), 1, studio.choices.most_boards, { hint: t("class.boards-hint") });
  const byList = h(".stack.close", form.text("names", t("class.names"), { rows: 6, placeholder: t("class.names-hint") }), tally);
  const submit = h("button.button.primary.large", icon("sheets"), h("span", t("class.make")));
  const soon = debounced(refresh, 200);

  function changed() {
    byNumber.hidden = state.by !== "number";
    byList.hidden = !byNumber.hidden;
    byList.querySelector("textarea").required = byNumber.hidden;
    byNumber.lastChild.hidden = state.players !== 2 || state.play === "solo";
    soon();
  }

  function refresh() {
    if (state.by === "list") count();
    if (submit.disabled) return;
    if (!made) return sample();
    const stale = made.request !== JSON.stringify([requestOf(state), state.seed]);
    fill(desk, stale && h(".note.inconclusive", t("class.stale")), finished(made));
  }

  function count() {
    counting.ask("class-list", { names: state.names, players: state.play === "solo" ? 1 : state.players })
      .then(({ pupils, boards }) => fill(tally, pupils > 0 && `${t("class.pupils", { n: pupils })} · ${t("class.board-count", { n: boards })}`))
      .catch(unlessCancelled((failure) => fill(tally, failureNote(failure, t("class.bad-list")))));
  }

  function sample() {
    sampling.ask("class-sample", { ...requestOf(state), names: "" })
      .then(({ printout }) => whenLoaded(pageViewer(printout)))
      .then((viewer) => submit.disabled || made || fill(desk, h("p.caption", t("class.sample")), viewer))
      .catch(unlessCancelled((failure) => fill(desk, failureNote(failure, t("class.failed")))));
  }

  async function make(event) {
    event.preventDefault();
    sampling.cancel();
    const [request, seed] = [requestOf(state), state.seed ?? Math.floor(Math.random() * MOST_SEED)];
    const asked = JSON.stringify([request, state.seed]);
    const { element, hear } = busy(t("class.searching-hint"), () => making.cancel());
    fill(desk, h(".empty", skyline(), h("h2", t("class.searching")), element)).scrollIntoView({ block: "nearest" });
    submit.disabled = true;
    let trouble;
    await making.ask("class-set", { ...request, seed }, hear)
      .then((answer) => (made = { ...answer, seed, request: asked }))
      .catch(unlessCancelled((failure) => (trouble = failureNote(failure, t("class.failed")))));
    submit.disabled = false;
    if (trouble) fill(desk, trouble);
    else refresh();
    desk.querySelector("a.primary")?.focus();
  }

  const panel = h("form.panel", { onsubmit: make },
    h(".stack", h("header", h("h1", t("class.title")), h("p.lead", t("class.lead"))),
      form.choice("by", t("class.by"), named("class.by", ["number", "list"])), byNumber, byList,
      form.choice("level", t("class.level"), levels(), ".cards"),
      form.language("empire"), row(form.paper(), form.ink()), rareOptions(form)),
    h("footer", submit));
  changed();
  return { element: h(".screen.split", panel, desk) };
}
