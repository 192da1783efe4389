// What the user has typed or painted outlives a reload, and is forgotten when the tab closes.

const states = new Map();
const unsavedTests = [];

/** A plain object that the caller changes freely. */
export function remembered(name, defaults) {
  const key = `${location.pathname} ${name}`;
  if (!states.has(key)) states.set(key, { ...defaults, ...JSON.parse(sessionStorage.getItem(key)) });
  return states.get(key);
}

export const warnOnLeaving = (hasUnsavedWork) => unsavedTests.push(hasUnsavedWork);

function store() {
  for (const [key, state] of states) {
    try {
      sessionStorage.setItem(key, JSON.stringify(state));
    } catch {
      sessionStorage.removeItem(key); // too large to keep; the warning on leaving still guards it
    }
  }
}

addEventListener("pagehide", store);
document.addEventListener("visibilitychange", store);
addEventListener("beforeunload", (event) => {
  if (unsavedTests.some((test) => test())) event.preventDefault();
});
