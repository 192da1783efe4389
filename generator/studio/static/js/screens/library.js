// What needs no file of the user's: reprints, rules, blank boards, and the Underwater kit and its dealer.

import { Form, languagesOf, named, plain, PRINTING, printing, row } from "../controls.js";
import { fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { remembered } from "../memory.js";
import { busy, emptyState, failureNote, warningNote } from "../notices.js";
import { downloadLink, pageViewer } from "../pages.js";
import { Lane, studio, unlessCancelled } from "../server.js";
import { t } from "../words.js";

const DEFAULTS = {
  ...PRINTING, item: "reprint", codes: "", game: "empire", rules_layout: null, second_lang: null, width: 20,
  height: 20, players: 2, paper_dice: false, duplex: "long", dealt: 2, variant: "standard", quick_start: false, seed: null,
};

// Each item has its own fields, and makes its own request of the state.
const ITEMS = {
  reprint: {
    picture: "code", job: "print-codes", game: () => "empire",
    fields: (form) => form.text("codes", t("library.codes"), { rows: 2, required: "", placeholder: "XXXX-XXXX-XXXX", hint: t("library.codes-hint") }),
    request: ({ codes }) => ({ codes: codes.split(/[\n,;]|(?<=-\w+)\s+(?=\w+-)/).map((code) => code.trim()).filter(Boolean) }),
  },
  rules: {
    picture: "book", job: "print-rules", game: ({ game }) => game,
    fields: (form) => [
      form.select("game", t("game"), named("game", ["empire", "underwater"])),
      row(form.select("rules_layout", t("library.layout"), [[null, t("rules-layout.page")], ...named("rules-layout", ["booklet", "large"])]),
        form.select("second_lang", t("library.second"), [[null, t("none")], ...languagesOf(form.state.game)])),
    ],
    request: ({ game, rules_layout, second_lang }) => ({ game, rules_layout, second_lang }),
  },
  blank: {
    picture: "table", job: "print-blank", game: () => "empire",
    fields: (form) => [
      row(form.number("width", t("size.width"), ...studio.choices.sides), form.number("height", t("size.height"), ...studio.choices.sides),
        form.choice("players", t("players"), plain([2, 3, 4]))),
      form.tick("paper_dice", t("print.paper-dice")),
    ],
    request: ({ width, height, players, paper_dice }) => ({ size: [width, height], players, paper_dice }),
  },
  maps: { picture: "map", job: "print-game", game: () => "empire", fields: () => [], request: () => ({ game: "empire" }) },
  kit: {
    picture: "waves", job: "print-game", game: () => "underwater",
    fields: (form) => form.select("duplex", t("print.duplex"), named("duplex", ["long", "short", "fold", "none"])),
    request: ({ duplex }) => ({ game: "underwater", duplex }),
  },
  deal: {
    picture: "dice", job: "deal", game: () => "underwater",
    fields: (form) => [
      form.select("variant", t("library.variant"), named("variant", studio.choices.variants)),
      form.state.variant !== "solo" && [form.choice("dealt", t("players"), plain([2, 3, 4])), form.tick("quick_start", t("library.quick-start"))],
      form.number("seed", t("library.seed"), 0, 999_999, { placeholder: t("class.seed-new") }),
    ],
    request: ({ dealt, variant, quick_start, seed }) => ({ players: variant === "solo" ? 1 : dealt, variant, quick_start, seed }),
  },
};

function printed({ printout, warnings }, item) {
  const several = printout.files.length > 1;
  const links = several
    ? downloadLink(printout, `${item}.zip`, t("download.all"), ".primary")
    : downloadLink(printout, printout.files[0], t("download.pdf"), ".primary");
  const pages = printout.documents.reduce((sum, { pages }) => sum + pages, 0);
  return [
    h(".outcome", h("div", h("h2", t(`library.${item}`)), h("p.hint", t("pages.total", { n: pages }))), h(".actions", links),
      several && h(".chips", printout.files.map((file) => downloadLink(printout, file, file, ".small")))),
    warningNote(warnings),
    pageViewer(printout),
  ];
}

function dealt({ deal: { title, steps, lang } }) {
  const step = ({ title, lines }) => h("li", h("h3", title), lines.map((line) => h("p", line)));
  return h("article.paper", { lang, dir: "auto", tabindex: 0 }, h("h2", title), h("ol.steps", steps.map(step)));
}

export function library() {
  const state = remembered("library", DEFAULTS);
  const lane = new Lane();
  const [desk, fields, action] = [h("section.desk"), h(".stack"), h("span")];
  const form = new Form(state, (key) => {
    if (key === "item") rest();
    if (["item", "game", "variant"].includes(key)) showFields(key);
  });

  function showFields(focused) {
    const item = ITEMS[state.item];
    fill(fields, item.fields(form), form.language(item.game(state)), item.job !== "deal" && row(form.paper(), form.ink()));
    fill(action, t(item.job === "deal" ? "library.do-deal" : "library.make"));
    fields.querySelector(`[name=${focused}]`)?.focus();
  }

  function rest() {
    lane.cancel();
    fill(desk, emptyState(t(`library.${state.item}`), t(`library.${state.item}-hint`)));
  }

  function make(event) {
    event.preventDefault();
    const name = state.item;
    const { job, game, request } = ITEMS[name];
    const { element, hear } = busy(t("library.busy"), rest);
    fill(desk, emptyState(t(`library.${name}`), "", element)).scrollIntoView({ block: "nearest" });
    lane.ask(job, { ...printing(state, game(state)), ...request(state) }, hear)
      .then((answer) => fill(desk, answer.deal ? dealt(answer) : printed(answer, name)))
      .catch(unlessCancelled((failure) => fill(desk, failureNote(failure, t(name === "reprint" ? "library.bad-code" : "failed.input")))));
  }

  const items = Object.entries(ITEMS).map(([name, { picture }]) => [name, [icon(picture), t(`library.${name}`)]]);
  const panel = h("form.panel", { onsubmit: make },
    h(".stack", h("h1", t("library.title")), form.choice("item", t("library.what"), items, ".cards.menu"), fields),
    h("footer", h("button.button.primary.large", action)));
  rest();
  return { element: h(".screen.split", panel, desk), shown: showFields };
}
