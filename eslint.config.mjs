import js from "@eslint/js";
import globals from "globals";

// The scripts of release 1.0, which are older than this check. They go by name, wherever they lie.
const RELEASED = [
  "brushwork", "class-set", "controls", "documents", "dom", "editor", "file-list", "grid", "icons",
  "library", "main", "map", "map-files", "marks", "memory", "mending", "meter", "notices", "pages",
  "painter", "playing", "preview", "saving", "server", "surface", "table", "text", "translator", "verdicts",
  "words",
];

export default [
  { ignores: RELEASED.map((name) => `generator/**/${name}.js`) },
  js.configs.recommended,
  { languageOptions: { sourceType: "module", globals: globals.browser } },
];
