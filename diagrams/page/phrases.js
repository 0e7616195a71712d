// The page's own words, in the language of its catalogue.

/** @type {Map<string, string>} */
const PHRASES = new Map(JSON.parse(document.getElementById("phrases")?.textContent ?? "[]"));

/**
 * @param {string} english with gaps such as {0}
 * @param {(string | number)[]} fillings
 */
export function tr(english, ...fillings) {
  return (PHRASES.get(english) ?? english).replace(/\{(\d)\}/g, (_, index) => `${fillings[index]}`);
}
