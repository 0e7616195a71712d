// Joins the controls to the study. Every change goes through `refresh`.

/** @import {Problem} from "./messages.js" */
/** @import {Origin} from "./study.js" */
import { Address, linkTo, readLink } from "./address.js";
import { filesOf, read, save } from "./files.js";
import { recall, remember } from "./memory.js";
import { allStones, emptyProblem, handedOver, problemOf, withGoal, withPointSet, withStones, withTargetToggled } from "./problem.js";
import { Search } from "./search.js";
import { shelve } from "./shelf.js";
import { Solver } from "./solver.js";
import { Collection, Step, Study } from "./study.js";
import { PageView, element, field, say } from "./view.js";

const MOST_MESSAGES = 20;
/** Stones are placed faster than their positions are worth solving. */
const SETUP_PAUSE_MS = 250;

const recalled = await recall();
const study = recalled.study ?? new Study(new Step(emptyProblem(19)));
const solver = new Solver();
const view = new PageView(choosePoint, goTo);
const address = new Address(keep, recalled.replaced);
const search = new Search(solver, study, { wantsGrades: () => tool() === "play", onPart: drawSoon, onEnd: show });
/** @type {File[]} The last that were opened, to read them again in another encoding. */
let opened = [];
/** A link that is not yet read stays in the address. */
let holdsLink = false;
let frame = 0;

/** @param {string} selector */
const radio = (selector) => /** @type {HTMLInputElement} */ (element("tools").querySelector(selector));
const tool = () => radio(":checked").value;

function draw() {
  window.cancelAnimationFrame(frame);
  view.show(study, tool());
}

function drawSoon() {
  window.cancelAnimationFrame(frame);
  frame = window.requestAnimationFrame(draw);
}

function keep() {
  if (holdsLink || remember(study, address.replaced)) return;
  say("kept", "The browser keeps no more for this page, so only the position will outlast a reload.");
}

function show() {
  draw();
  if (!holdsLink) address.follow(study.step);
  keep();
}

function refresh(delay = 0) {
  show();
  search.follow(delay);
}

/** @param {Step} step */
function goTo(step, delay = 0) {
  holdsLink = false;
  for (const id of ["message", "kept"]) say(id);
  study.goTo(step);
  refresh(delay);
}

/** @type {(problem: Problem, delay?: number) => void} A changed problem keeps its place in the list. */
const pose = (problem, delay) => goTo(new Step(problem, study.step.origin), delay);

/** @param {string} point */
function choosePoint(point) {
  const { step } = study;
  const isStone = allStones(step.shownStones).includes(point);
  const shown = withStones(step.problem, step.shownStones);
  if (tool() === "play") {
    if (!isStone && allStones(step.problem).length > 0) goTo(step.after([point]));
  } else if (tool() === "target") {
    if (isStone) pose(withTargetToggled(shown, point, step.chosenTargets));
  } else {
    pose(withPointSet(shown, point, tool()), SETUP_PAUSE_MS);
  }
}

/** @param {string} name */
function takeTool(name) {
  radio(`[value=${name}]`).checked = true;
  // On a phone, the points of a whole board are too small for a finger.
  field("whole", HTMLInputElement).checked = name !== "play" && element("table").clientWidth > 500;
}

/**
 * A game starts at its last move.
 * @param {Origin} origin
 */
async function visit({ collection, index, move }) {
  const position = collection.positions[index];
  if (!position) return;
  const left = move === undefined && collection.visited.get(index);
  if (left || !position.game) return goTo(left || new Step(problemOf(position), { collection, index }));
  const { sgf, moves } = position.game;
  move = Math.min(moves, Math.max(0, move ?? moves));
  search.yield();
  const { positions, messages } = await read(solver, [new File([sgf], position.name)], { isFile: true, move });
  if (positions.length > 0) goTo(new Step(problemOf(positions[0]), { collection, index, move }));
  else refresh();
  say("message", messages.join("\n"));
}

/** @param {number} index */
const chooseProblem = (index) => study.step.origin && visit({ collection: study.step.origin.collection, index });
/** @param {number} move */
const chooseMove = (move) => study.step.origin && visit({ ...study.step.origin, move });

/**
 * What can't be read is reported, and leaves the board as it is.
 * @param {File[]} files
 * @param {{isFile?: boolean, encoding?: string}} options
 * @param {(problem: Problem) => Step} stepOf for a problem that stands alone
 */
async function open(files, options = {}, stepOf = (problem) => new Step(problem)) {
  search.yield();
  const { positions, messages, needsEncoding } = await read(solver, files, options);
  opened = files;
  element("encodings").hidden = !needsEncoding;
  field("encoding", HTMLSelectElement).value = options.encoding ?? "";
  if (positions.length === 0) {
    refresh();
  } else {
    const hadFocus = element("pasting").contains(document.activeElement) || document.activeElement === document.body;
    element("pasting").hidden = true;
    takeTool("play");
    if (positions.length === 1 && !positions[0].game) {
      goTo(stepOf(problemOf(positions[0])));
    } else {
      const collection = new Collection(positions);
      if (!(await shelve(collection))) messages.unshift("The browser has no room for this collection, so open it again after a reload.");
      await visit({ collection, index: 0 });
    }
    // On a page that a link has just opened, the cursor would look like a mark of the answer.
    if (hadFocus && navigator.userActivation?.hasBeenActive) view.focusBoard();
  }
  if (messages.length > MOST_MESSAGES) messages.push(`… and ${messages.splice(MOST_MESSAGES).length} more`);
  if (messages.length > 0) say("message", messages.join("\n"));
}

/** @param {string} text SGF, a diagram or a link */
function openText(text) {
  const link = readLink(text);
  if (!link) return open([new File([text], "pasted text")]);
  return open([new File([link.sgf], "link")], {}, (problem) => new Step({ ...problem, ...link.question }).after(link.play));
}

/** @param {DataTransfer} data */
async function openData(data) {
  if (data.files.length === 0) return openText(data.getData("text"));
  search.yield();
  open(await filesOf(data), { isFile: true });
}

/** @param {string} [own] the address that this page wrote last */
function followLink(own) {
  holdsLink = Boolean(readLink(location.hash)) && ![own, linkTo(study.step)].includes(location.hash);
  if (!holdsLink) return refresh();
  address.hold();
  openText(location.hash);
}

/** @param {"sgf" | "svg"} verb */
async function saveAs(verb) {
  search.yield();
  say("kept", "Saving…");
  say("kept", await save(solver, verb, study.step.problem, search.seconds));
  search.follow();
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    say("kept", "Copied.");
  } catch {
    element("pasting").hidden = false;
    field("text", HTMLTextAreaElement).value = text;
    field("text", HTMLTextAreaElement).select();
    say("kept", "The browser forbids copying. The text is in the box at the top.");
  }
}

/** @param {"undo" | "redo"} direction */
function travel(direction) {
  holdsLink = false;
  say("message");
  study[direction]();
  refresh();
}

/** @param {string} choice a board's size, or "examples" */
async function startAnew(choice) {
  field("new", HTMLDetailsElement).open = false;
  if (choice === "examples") {
    search.yield();
    await open([new File([await (await fetch("examples.sgf")).blob()], "examples")]);
  } else {
    takeTool("black");
    goTo(new Step(emptyProblem(Number(choice))));
  }
  view.focusBoard();
}

/** @type {Record<string, () => unknown>} */
const clicks = {
  open: () => element("files").click(),
  paste() {
    element("pasting").hidden = !element("pasting").hidden;
    element("text").focus();
  },
  message: () => window.getSelection()?.isCollapsed && say("message"),
  previous: () => chooseProblem((study.step.origin?.index ?? 0) - 1),
  next: () => chooseProblem((study.step.origin?.index ?? 0) + 1),
  back: () => chooseMove((study.step.origin?.move ?? 0) - 1),
  forward: () => chooseMove((study.step.origin?.move ?? 0) + 1),
  undo: () => travel("undo"),
  redo: () => travel("redo"),
  pass: () => allStones(study.step.problem).length > 0 && goTo(study.step.after(["pass"])),
  player: () => pose(handedOver(study.step.problem, study.step.root.solution ?? study.step.solution)),
  untarget: () => pose({ ...study.step.problem, marked: [], targets: [], anyTarget: undefined }),
  stop: () => search.stop(),
  more: () => search.more(),
  "save-sgf": () => saveAs("sgf"),
  "save-svg": () => saveAs("svg"),
  "copy-diagram": () => (study.step.solution?.diagram ? copy(study.step.solution.diagram) : say("kept", "There is no diagram yet.")),
  "copy-link": () => copy(new URL(linkTo(study.step), location.href).href),
};

/** @type {Record<string, () => unknown>} */
const changes = {
  files() {
    const input = field("files", HTMLInputElement);
    open([...(input.files ?? [])], { isFile: true });
    input.value = "";
  },
  encoding: () => open(opened, { isFile: true, encoding: field("encoding", HTMLSelectElement).value }),
  problems: () => chooseProblem(field("problems", HTMLSelectElement).selectedIndex),
  move: () => chooseMove(Math.round(field("move", HTMLInputElement).valueAsNumber) || 0),
  goal: () => pose(withGoal(study.step.problem, field("goal", HTMLSelectElement).value)),
  tools: () => refresh(),
  whole: draw,
};

for (const [id, act] of Object.entries(clicks)) element(id).onclick = () => void act();
for (const [id, act] of Object.entries(changes)) element(id).onchange = () => void act();
for (const button of element("new").querySelectorAll("button")) button.onclick = () => void startAnew(button.value);
element("pasting").onsubmit = (event) => {
  event.preventDefault();
  openText(field("text", HTMLTextAreaElement).value);
};
document.addEventListener("paste", ({ target, clipboardData }) => {
  if (clipboardData && target !== element("text") && target !== element("move")) openData(clipboardData);
});
document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
};
document.ondragleave = () => document.body.classList.remove("dropping");
document.ondrop = (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  if (event.dataTransfer) openData(event.dataTransfer);
};
document.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  if (key === "escape") [field("new", HTMLDetailsElement).open, element("message").textContent] = [false, ""];
  const isShortcut = (event.ctrlKey || event.metaKey) && (key === "z" || key === "y");
  if (!isShortcut || event.target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  travel(key === "z" && !event.shiftKey ? "undo" : "redo");
};
window.onhashchange = () => followLink();

takeTool(allStones(study.step.problem).length > 0 ? "play" : "black");
draw();
followLink(address.isBroughtBack() ? location.hash : recalled.address);
