// A validator's findings in the user's language. Empire's are worded here, from their figures.

import { more } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { withCode } from "./notices.js";
import { capitalised, listed, number, percent, t } from "./words.js";

const MOST_NAMED = 4;
const SHARES = new Set(["first-rectangle", "reach", "draws", "coverage", "choice", "skill"]);

export const player = (seat) => t(`player.${"abcd"[seat]}`);
export const place = ([x, y]) => t("place", { row: y + 1, column: x + 1 });
export const badge = (verdict) => h(`span.badge.${verdict}`, { role: "img", "aria-label": t(`verdict.${verdict}`) }, icon(verdict));
export const placesOf = (check) => (check.places ?? []).map(({ row, column }) => [column - 1, row - 1]);
export const winsIn100 = (gain, players) => Math.round(100 * Math.min(1, Math.max(0, gain + 1 / players)));

function feature({ times, terrain, squares }) {
  const what = times ? t("thing.field", { times }) : t(`thing.${terrain}`);
  return t("thing.at", { what, place: place(squares[0]) });
}

function causeOf({ id, cause }, players) {
  if (!cause) return [];
  const names = cause.features.slice(0, MOST_NAMED).map(feature);
  const others = cause.features.length - names.length;
  const things = listed(others ? [...names, t("thing.more", { n: others })] : names);
  const figures = { things, wins: winsIn100(cause.without, players) };
  return [cause.bare && t(`cause.bare.${id}`), names.length > 0 && t(cause.bare ? "cause.worse" : "cause.is", figures)];
}

function leaning(check, players) {
  const { id, verdict, lean, cure } = check;
  if (verdict === "pass") return [t(`pass.${id}`, { points: number(100 * check.high, 1) })];
  const who = id === "side-bias" ? player(lean.who) : t(`mover.${lean.who}`);
  return [
    t("lean.wins", { who, wins: winsIn100(lean.value, players), fair: winsIn100(0, players), style: t(`style.${lean.style}`) }),
    verdict === "inconclusive" && t("lean.close"),
    ...causeOf(check, players),
    cure && (cure.cures ? t("cure.head-start", { n: cure.head_start }) : verdict === "fail" && t("cure.none")),
  ];
}

/** What one check of an Empire map found, and what to do about it. */
function sentence(check, players) {
  const { id, verdict, value, limit } = check;
  if (check.lean) return leaning(check, players).filter(Boolean).join(" ");
  const figure = value == null ? "" : SHARES.has(id) ? percent(value) : number(value);
  const where = placesOf(check).slice(0, MOST_NAMED).map(place).join("; ");
  if (["starts", "reach", "field-size"].includes(id)) return t(`${verdict}.${id}`, { figure, place: where });
  const advice = `advice.${id === "length" && value > limit ? "too-long" : id}`;
  const remark = { fail: advice, inconclusive: "lean.close" }[verdict];
  return t(`figure.${id}`, { figure }) + (remark ? ` ${t(remark, { place: where })}` : "");
}

export function checkList({ kind, checks, players }) {
  const item = (check) => {
    const words = kind === "empire-map"
      ? [h("strong", t(`check.${check.id}`)), h("p", capitalised(sentence(check, players)))]
      : h("p", withCode(check.message));
    return h("li", { "data-check": check.id }, badge(check.verdict), h("div", words));
  };
  return h("ul.checks", checks.map(item));
}

/** What did not pass, with the rest folded away. */
export function findings(assessment) {
  const [good, bad] = [true, false].map((passed) => assessment.checks.filter((check) => (check.verdict === "pass") === passed));
  return [
    bad.length > 0 && checkList({ ...assessment, checks: bad }),
    good.length > 0 && more(t("checks.passed", { n: good.length }), checkList({ ...assessment, checks: good })),
  ];
}
