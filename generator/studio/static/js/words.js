// The interface's language. The strings come from content/studio/locale.

const STORED = "boardpress language";
let catalogues = {};
let lang = "en";

export const language = () => lang;
export const spokenLanguages = () => Object.keys(catalogues);
export const knows = (key) => key in catalogues[lang];

export function learn(all) {
  catalogues = all;
  const wanted = [localStorage.getItem(STORED), ...navigator.languages.map((tag) => tag.split("-")[0])];
  lang = wanted.find((tag) => tag in all) ?? "en";
}

export function speak(chosen) {
  lang = chosen;
  localStorage.setItem(STORED, chosen);
}

/** The string with its placeholders filled. `n` chooses the plural form. */
export function t(key, values = {}) {
  const forms = catalogues[lang][key];
  if (!forms) throw new Error(`The catalogue has no string ${key}`);
  const text = forms[""] ?? forms[new Intl.PluralRules(lang).select(values.n)] ?? forms.other ?? forms.many;
  const shown = (value) => (typeof value === "number" ? number(value) : value);
  return text.replace(/\{(\w+)\}/g, (whole, name) => shown(values[name]) ?? whole);
}

export function number(value, digits) {
  return value.toLocaleString(lang, { minimumFractionDigits: digits, maximumFractionDigits: digits ?? 1 });
}

export const percent = (share) => share.toLocaleString(lang, { style: "percent" });
export const listed = (items) => new Intl.ListFormat(lang).format(items);
export const capitalised = (text) => text.charAt(0).toLocaleUpperCase(lang) + text.slice(1);

export function languageName(tag, inLanguage = lang) {
  try {
    return capitalised(new Intl.DisplayNames(inLanguage, { type: "language" }).of(tag));
  } catch {
    return tag;
  }
}
