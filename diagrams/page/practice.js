// Shows one problem at a time. The address has its number, so that a teacher can link to it.

import { tr } from "./phrases.js";
import { find, Player } from "./player.js";
import { Results } from "./results.js";
import { WAYS_TO_TURN } from "./turning.js";

/**
 * A problem that takes no moves has no position.
 * @typedef {{section: HTMLElement, number: string, title: string, position?: string, player?: Player}} Card
 */

const SIGNS = { tried: "✗ ", helped: "(✓) ", solved: "✓ " };

/** @type {Card[]} */
const cards = [...document.querySelectorAll("section")].map((section) => ({
  section,
  number: section.dataset.number ?? "",
  title: find(section, "h2", HTMLElement).textContent ?? "",
  position: section.querySelector("script")?.dataset.position,
}));
const positions = cards.flatMap(({ position }) => position ?? []);
const choice = find(document, "#choice", HTMLSelectElement);
const previous = find(document, "#previous", HTMLButtonElement);
const next = find(document, "#next", HTMLButtonElement);
const forget = find(document, "#forget", HTMLButtonElement);
const shuffle = find(document, "#shuffle", HTMLInputElement);
const turn = find(document, "#turn", HTMLInputElement);
const results = new Results();
let order = cards;
let shown = cards[0];
/** @type {Card | undefined} Where Next goes on from, after problems that have come back. */
let place;
/** @type {Set<Card>} Those that have come back, and were passed over. */
const offered = new Set();

/** @param {Card} card */
const isDue = ({ position }) => position !== undefined && results.isDue(position);
const dueCard = () => order.find((card) => card !== shown && isDue(card) && !offered.has(card));
const nextCard = () => order[order.indexOf(place ?? shown) + 1];

function showResults() {
  const known = cards.map(({ position }) => (position ? results.get(position) : undefined));
  known.forEach((result, index) => {
    const sign = isDue(cards[index]) ? "↻ " : result ? SIGNS[result] : "";
    choice.options[index].text = sign + cards[index].title;
  });
  /** @param {string} result */
  const count = (result) => known.filter((other) => other === result).length;
  const score = count("helped") > 0 ? "Solved {0} of {1}, and {2} more with help." : "Solved {0} of {1}.";
  const hasResults = known.some(Boolean);
  if (hasResults) results.forgotten.clear();
  find(document, "#score", HTMLElement).textContent =
    hasResults ? tr(score, count("solved"), positions.length, count("helped")) : "";
  forget.textContent = tr(hasResults ? "Forget my results" : "Bring my results back");
  forget.hidden = !hasResults && results.forgotten.size === 0;
  previous.disabled = shown === order[0];
  next.disabled = !nextCard() && !dueCard();
}

/** @param {Card} card */
function setUp(card) {
  const { section, position } = card;
  if (!position || card.player) return;
  const exercise = JSON.parse(find(section, "script", HTMLScriptElement).text);
  const way = turn.checked ? 1 + Math.floor(Math.random() * (WAYS_TO_TURN - 1)) : 0;
  card.player = new Player(section, exercise, way, (event, hadHelp) => {
    if (event === "solved") results.solve(position, hadHelp);
    else results.miss(position, event === "mistake");
    offered.delete(card);
    showResults();
  });
}

function show() {
  shown = cards.find(({ number }) => `#${number}` === location.hash) ?? order.find(isDue) ?? order[0];
  for (const { section } of cards) section.hidden = section !== shown.section;
  choice.selectedIndex = cards.indexOf(shown);
  if (isDue(shown)) {
    offered.add(shown);
    shown.player = undefined;
  }
  setUp(shown);
  showResults();
}

/** @param {Card} card */
function goTo(card) {
  place = undefined;
  location.hash = card.number;
}

for (const { title } of cards) choice.add(new Option(title));
choice.onchange = () => goTo(cards[choice.selectedIndex]);
previous.onclick = () => goTo(order[order.indexOf(shown) - 1]);
next.onclick = () => {
  const [due, before] = [dueCard(), place ?? shown];
  goTo(due ?? nextCard());
  if (due) place = before;
};
forget.onclick = () => {
  if (results.forgotten.size > 0) results.restore();
  else results.forget(positions);
  showResults();
};
shuffle.onchange = () => {
  const lots = new Map(cards.map((card) => [card, card === shown ? -1 : Math.random()]));
  order = shuffle.checked ? [...cards].sort((a, b) => Number(lots.get(a)) - Number(lots.get(b))) : cards;
  place = undefined;
  showResults();
};
turn.onchange = () => {
  shown.player?.goTo([]);
  for (const card of cards) card.player = undefined;
  setUp(shown);
};
window.addEventListener("hashchange", show);
find(document, "nav", HTMLElement).hidden = cards.length < 2;
shuffle.checked = turn.checked = false;
show();
