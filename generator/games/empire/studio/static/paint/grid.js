// A grid is an array of rows of letters, as in a map's file. Nothing here changes its arguments.

import { clamp, range } from "../../../static/js/dom.js";

export const OPEN = ".";
const SEATS = "ABCD";

export const sizeOf = (grid) => [grid[0].length, grid.length];

function find(grid, letter) {
  const y = grid.findIndex((row) => row.includes(letter));
  return y < 0 ? null : [grid[y].indexOf(letter), y];
}

/** Without a start C, `D` is desert. */
export const startsOf = (grid) => [...(find(grid, "C") ? SEATS : "AB")].map((seat) => find(grid, seat)).filter(Boolean);
export const playersOf = (grid) => startsOf(grid).length;
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

function written(grid, squares, letter) {
  const rows = grid.map((row) => [...row]);
  for (const [x, y] of squares) rows[y][x] = letter;
  return rows.map((row) => row.join(""));
}

/** The square, and those that match it, in the order of the seats that face each other. */
export function mirrored(grid, [x, y], symmetry) {
  const [right, bottom] = [grid[0].length - 1 - x, grid.length - 1 - y];
  const others = {
    none: [], turn: [[right, bottom]], across: [[right, y]], down: [[x, bottom]],
    both: [[right, bottom], [right, y], [x, bottom]],
  };
  return [[x, y], ...others[symmetry]];
}

/** A brush is a letter, with `S` for desert. Starts can be moved, but not painted over. */
export function painted(grid, squares, brush, symmetry) {
  if (SEATS.includes(brush)) return withStart(grid, squares.at(-1), SEATS.indexOf(brush), symmetry);
  const starts = startsOf(grid);
  const free = squares.flatMap((square) => mirrored(grid, square, symmetry)).filter((square) => !starts.some((start) => same(start, square)));
  return written(grid, free, brush === "S" && starts.length === 2 ? "D" : brush);
}

function withStart(grid, square, seat, symmetry) {
  const before = startsOf(grid);
  const after = [...before];
  mirrored(grid, square, symmetry).forEach((place, index) => {
    if ((seat ^ index) < before.length) after[seat ^ index] = place;
  });
  return new Set(after.map(String)).size < after.length ? grid : withStarts(written(grid, before, OPEN), after);
}

const withStarts = (grid, starts) => starts.reduce((rows, start, seat) => written(rows, [start], SEATS[seat]), grid);

/** Cut or widened at the right and the bottom. A start that would be lost, or is new, takes a free corner. */
export function reshaped(grid, width, height, players) {
  const bare = written(grid, startsOf(grid), OPEN).map((row) => (players > 2 ? row.replaceAll("D", "S") : row));
  const rows = range(height).map((y) => (bare[y] ?? "").padEnd(width, OPEN).slice(0, width));
  const corners = [[0, 0], [width - 1, height - 1], [width - 1, 0], [0, height - 1]];
  const [oldWidth, oldHeight] = sizeOf(grid);
  const kept = (at, old, now) => (at === old - 1 ? now - 1 : clamp(at, 0, now - 1));
  const old = startsOf(grid).map(([x, y]) => [kept(x, oldWidth, width), kept(y, oldHeight, height)]);
  const starts = [];
  for (const seat of range(players)) {
    starts.push([old[seat], corners[seat], ...corners].find((place) => place && !starts.some((start) => same(start, place))));
  }
  return withStarts(rows, starts);
}

export const blank = (width, height) => reshaped(["A.", ".B"], width, height, 2);

export function line([x, y], [u, v]) {
  const steps = Math.max(Math.abs(u - x), Math.abs(v - y), 1);
  return range(steps + 1).map((step) => [x + Math.round(((u - x) * step) / steps), y + Math.round(((v - y) * step) / steps)]);
}

export function box([x, y], [u, v]) {
  return range(Math.abs(v - y) + 1, Math.min(y, v)).flatMap((row) => range(Math.abs(u - x) + 1, Math.min(x, u)).map((column) => [column, row]));
}

export function patch(grid, first) {
  const found = new Map([[String(first), first]]);
  for (const [x, y] of found.values()) {
    for (const near of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      if (grid[near[1]]?.[near[0]] === grid[y][x]) found.set(String(near), near);
    }
  }
  return [...found.values()];
}
