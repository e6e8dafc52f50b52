// The page's own elements.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * Shows a line that stays.
 * @param {string} text
 */
function showProblem(text) {
  const banner = element("problem", HTMLElement);
  banner.textContent = text;
  banner.hidden = false;
}

/** @param {unknown} error */
function showFailure(error) {
  showProblem(`The console can't run here (${error}). Try an up-to-date browser.`);
}
