// Shows one problem at a time. The address names it, so that a teacher can link to a problem.

import { find, Player } from "./player.js";
import { Results } from "./results.js";

const SIGNS = { tried: "✗ ", helped: "(✓) ", solved: "✓ " };

function start() {
  const sections = [...document.querySelectorAll("section")];
  const titles = sections.map((section) => find(section, "h2", HTMLElement).textContent ?? "");
  // A problem that takes no moves has none.
  const positions = sections.map((section) => section.querySelector("script")?.dataset.position);
  const playable = positions.filter((position) => position !== undefined);
  const choice = find(document, "#choice", HTMLSelectElement);
  const previous = find(document, "#previous", HTMLButtonElement);
  const next = find(document, "#next", HTMLButtonElement);
  const results = new Results();
  /** @type {Map<number, Player>} */
  const players = new Map();

  function showResults() {
    const known = positions.map((position) => (position ? results.get(position) : undefined));
    known.forEach((result, index) => {
      choice.options[index].text = (result ? SIGNS[result] : "") + titles[index];
    });
    /** @param {string} result */
    const count = (result) => known.filter((other) => other === result).length;
    const helped = count("helped") > 0 ? `, and ${count("helped")} more with help` : "";
    find(document, "#score", HTMLElement).textContent =
      `Solved ${count("solved")} of ${playable.length}${helped}.`;
    find(document, "footer", HTMLElement).hidden = !known.some(Boolean);
  }

  function show() {
    const asked = Number.parseInt(location.hash.slice(1), 10) - 1;
    const index = asked >= 0 && asked < sections.length ? asked : 0;
    sections.forEach((section, other) => (section.hidden = other !== index));
    choice.selectedIndex = index;
    previous.disabled = index === 0;
    next.disabled = index === sections.length - 1;
    const [section, position] = [sections[index], positions[index]];
    if (!position || players.has(index)) return;
    const exercise = JSON.parse(find(section, "script", HTMLScriptElement).text);
    const player = new Player(section, exercise, (result) => {
      results.add(position, result);
      showResults();
    });
    players.set(index, player);
  }

  /** @param {number} index */
  const goTo = (index) => (location.hash = String(index + 1));
  for (const title of titles) choice.add(new Option(title));
  choice.onchange = () => goTo(choice.selectedIndex);
  previous.onclick = () => goTo(choice.selectedIndex - 1);
  next.onclick = () => goTo(choice.selectedIndex + 1);
  find(document, "#forget", HTMLButtonElement).onclick = () => {
    for (const position of playable) results.forget(position);
    location.reload();
  };
  window.addEventListener("hashchange", show);
  find(document, "nav", HTMLElement).hidden = sections.length < 2;
  showResults();
  show();
}

start();
