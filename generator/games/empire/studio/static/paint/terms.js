// Players, places and chances, as the painter's panels name them.

import { t } from "../../../static/js/words.js";

export const player = (seat) => t(`player.${"abcd"[seat]}`);
export const place = ([x, y]) => t("place", { row: y + 1, column: x + 1 });
export const placesOf = (check) => (check.places ?? []).map(({ row, column }) => [column - 1, row - 1]);
export const winsIn100 = (gain, players) => Math.round(100 * Math.min(1, Math.max(0, gain + 1 / players)));
