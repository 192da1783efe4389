// A validator's findings, which come worded in the user's language.

import { more } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { withCode } from "./notices.js";
import { t } from "./words.js";

export const badge = (verdict) => h(`span.badge.${verdict}`, { role: "img", "aria-label": t(`verdict.${verdict}`) }, icon(verdict));

export function checkList({ checks }) {
  const item = (check) => {
    const words = [check.title && h("strong", check.title), h("p", withCode(check.message))];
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
