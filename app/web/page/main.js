// Joins the controls, the solver and the view.

/** @import {Part, Position, Problem, Request} from "./messages.js" */
import { linkTo, readLink, recallCollection, recallStudy, rememberCollection, rememberStudy } from "./memory.js";
import { allStones, emptyProblem, opponent, problemOf, questionOf, withGoal, withPointSet, withStones, withTargetToggled } from "./problem.js";
import { Progress } from "./progress.js";
import { Solver } from "./solver.js";
import { Step, Study } from "./study.js";
import { PageView, element, field, say, showCollection } from "./view.js";

/** The command's default, and how much longer "More time" makes it. */
const USUAL_SECONDS = 10;
const MORE_TIME = 4;
const MOST_MESSAGES = 20;
/** Stones are placed faster than their positions are worth solving. */
const SETUP_PAUSE_MS = 250;

const solver = new Solver();
const progress = new Progress();
const view = new PageView(choosePoint, goTo);
const list = field("problems", HTMLSelectElement);
const recalled = recallStudy();
const study = new Study(recalled?.step ?? new Step(emptyProblem(19)));
let collection = recallCollection();
let seconds = USUAL_SECONDS;
let pause = 0;
let frame = 0;

/** @param {string} selector */
const radio = (selector) => /** @type {HTMLInputElement} */ (element("tools").querySelector(selector));
const tool = () => radio(":checked").value;

function draw() {
  window.cancelAnimationFrame(frame);
  view.show(study, tool() === "play");
}

/** Shows where the user has got to, and has the solver work out what is missing there. */
function refresh(delay = 0) {
  draw();
  window.clearTimeout(pause);
  solver.stop();
  const { step } = study;
  const isKnown = step.isGraded || step.isStopped || step.solution?.outcome === "unknown";
  if (isKnown || allStones(step.problem).length === 0) {
    offerMore();
  } else {
    progress.start(seconds);
    pause = window.setTimeout(explore, delay);
  }
  rememberStudy(step, list.selectedIndex);
}

function offerMore() {
  const { solution, isGraded, isStopped } = study.step;
  const lacksGrades = solution !== undefined && solution.outcome !== "unknown" && !isGraded;
  const remark = isStopped ? "Stopped." : lacksGrades ? "Not every move is graded." : "";
  progress.end(isStopped || lacksGrades || needsLongerSearch(study.step), remark);
}

/** @param {Step} step */
const needsLongerSearch = ({ solution }) => solution?.reason === "time" || Boolean(solution?.doubts);

async function explore(afresh = false) {
  const { step } = study;
  const grades = tool() === "play";
  /** @type {Request} */
  const request = { verb: "explore", ...questionOf(step.problem, seconds), line: step.line, afresh, grades };
  let isIllegal = false;
  progress.start(seconds);
  const isLatest = await solver.ask(request, (part) => {
    // The search for a position that the user has left was cut short.
    if (step !== study.step) return;
    if (part.error) say("message", part.error);
    isIllegal ||= Boolean(part.error && step.parent && !step.stones);
    step.stones = part.stones ?? step.stones;
    step.isGraded = part.graded ?? step.isGraded;
    if (part.solution) {
      step.learn(part.solution);
      if (afresh) step.grades.clear();
      if (afresh) step.isGraded = false;
    }
    if (part.grade) {
      step.grades.set(part.grade.move, part.grade);
      progress.countMoves(step.grades.size, part.grade.left);
    }
    window.cancelAnimationFrame(frame);
    frame = window.requestAnimationFrame(draw);
  });
  if (!isLatest || step !== study.step) return;
  if (isIllegal) {
    study.strikeOut();
    return refresh();
  }
  draw();
  offerMore();
}

/** @param {Step} step */
function goTo(step, delay = 0) {
  if (step.root !== study.step.root) seconds = USUAL_SECONDS;
  for (const id of ["message", "kept"]) say(id);
  study.goTo(step);
  refresh(delay);
}

/** @type {(problem: Problem, delay?: number) => void} */
const pose = (problem, delay) => goTo(new Step(problem), delay);

/** @param {string} point */
function choosePoint(point) {
  const { step } = study;
  const isStone = allStones(step.shownStones).includes(point);
  if (tool() === "play") {
    if (!isStone && allStones(step.problem).length > 0) goTo(step.after([point]));
  } else if (tool() === "target") {
    if (isStone) pose(withTargetToggled(withStones(step.problem, step.shownStones), point));
  } else {
    pose(withPointSet(withStones(step.problem, step.shownStones), point, tool()), SETUP_PAUSE_MS);
  }
}

/** The same stones stay at stake, as with `--to-play both`. */
function handOver() {
  const { problem, solution } = study.step.root;
  const marked = problem.targets.length > 0 ? [] : (solution?.target ?? problem.marked);
  pose(withStones({ ...problem, marked }, { ...problem, toPlay: opponent(problem.toPlay) }));
}

/** @param {string} name */
function takeTool(name) {
  radio(`[value=${name}]`).checked = true;
  // On a phone, the points of a whole board are too small for a finger.
  field("whole", HTMLInputElement).checked = name !== "play" && element("table").clientWidth > 500;
}

/** @param {number} index */
function chooseProblem(index) {
  if (!collection[index]) return;
  list.selectedIndex = index;
  pose(problemOf(collection[index]));
}

/**
 * What can't be read is reported, and leaves the board as it is.
 * @param {File[]} files
 * @param {(problem: Problem) => Step} [stepOf]
 */
async function open(files, stepOf = (problem) => new Step(problem)) {
  /** @type {Position[]} */
  const positions = [];
  /** @type {string[]} */
  const messages = [];
  /** @param {Part} part */
  const hear = ({ position, error, notice }) => (position ? positions.push(position) : messages.push(error ?? notice ?? ""));
  window.clearTimeout(pause);
  progress.start(seconds);
  for (const file of files.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))) {
    const bytes = await file.arrayBuffer().catch(() => void messages.push(`${file.name}: can't be read`));
    if (bytes && !(await solver.ask({ verb: "open", name: file.name }, hear, new Uint8Array(bytes)))) return;
  }
  if (positions.length > 0) {
    rememberCollection((collection = positions));
    showCollection(collection);
    element("pasting").hidden = true;
    takeTool("play");
    goTo(stepOf(problemOf(positions[0])));
  } else {
    refresh();
  }
  if (messages.length > MOST_MESSAGES) {
    messages.push(`… and ${messages.splice(MOST_MESSAGES).length} more`);
  }
  say("message", messages.join("\n"));
}

/** @param {string} text */
const openText = (text) => open([new File([text], "pasted text")]);

function followLink() {
  const { text, targets, goal, play } = readLink(location.hash);
  if (text === null || location.hash === linkTo(study.step)) return refresh();
  open([new File([text], "link")], (problem) => new Step({ ...problem, targets, goal }).after(play));
}

/** @param {"sgf" | "svg"} verb */
async function save(verb) {
  const { problem } = study.step;
  window.clearTimeout(pause);
  progress.start(seconds);
  const isLatest = await solver.ask({ verb, ...questionOf(problem, seconds) }, ({ file, error, notice }) => {
    if (file === undefined) return say("kept", error ?? notice);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([file]));
    link.download = `${problem.name || "problem"}.${verb}`;
    link.click();
  });
  if (isLatest) refresh();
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
  say("message");
  study[direction]();
  refresh();
}

/** @type {Record<string, () => unknown>} */
const clicks = {
  open: () => element("files").click(),
  paste() {
    element("pasting").hidden = !element("pasting").hidden;
    element("text").focus();
  },
  previous: () => chooseProblem(list.selectedIndex - 1),
  next: () => chooseProblem(list.selectedIndex + 1),
  undo: () => travel("undo"),
  redo: () => travel("redo"),
  pass: () => allStones(study.step.problem).length > 0 && goTo(study.step.after(["pass"])),
  player: handOver,
  untarget: () => pose({ ...study.step.problem, marked: [], targets: [] }),
  stop() {
    study.step.isStopped = true;
    solver.stop();
  },
  more() {
    const { step } = study;
    if (!step.isStopped) seconds *= MORE_TIME;
    step.isStopped = false;
    explore(!step.solution || needsLongerSearch(step));
  },
  "save-sgf": () => save("sgf"),
  "save-svg": () => save("svg"),
  "copy-diagram": () => study.step.stones && copy(study.step.stones.diagram),
  "copy-link": () => copy(new URL(linkTo(study.step), location.href).href),
};

/** @type {Record<string, () => unknown>} */
const changes = {
  files() {
    const input = field("files", HTMLInputElement);
    open([...(input.files ?? [])]);
    input.value = "";
  },
  async new() {
    const choices = field("new", HTMLSelectElement);
    const choice = choices.value;
    choices.value = "";
    if (choice === "examples") return open([new File([await (await fetch("examples.sgf")).blob()], "examples")]);
    takeTool("black");
    pose(emptyProblem(Number(choice)));
  },
  problems: () => chooseProblem(list.selectedIndex),
  goal: () => pose(withGoal(study.step.problem, field("goal", HTMLSelectElement).value)),
  tools: () => (study.step.solution ? refresh() : draw()),
  whole: draw,
};

for (const [id, act] of Object.entries(clicks)) element(id).onclick = () => void act();
for (const [id, act] of Object.entries(changes)) element(id).onchange = () => void act();
element("pasting").onsubmit = (event) => {
  event.preventDefault();
  openText(field("text", HTMLTextAreaElement).value);
};
document.addEventListener("paste", ({ target, clipboardData }) => {
  if (target instanceof HTMLTextAreaElement || !clipboardData) return;
  if (clipboardData.files.length > 0) open([...clipboardData.files]);
  else openText(clipboardData.getData("text"));
});
document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
};
document.ondragleave = () => document.body.classList.remove("dropping");
document.ondrop = (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  if (event.dataTransfer?.files.length) open([...event.dataTransfer.files]);
  else openText(event.dataTransfer?.getData("text") ?? "");
};
document.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  const isShortcut = (event.ctrlKey || event.metaKey) && (key === "z" || key === "y");
  if (!isShortcut || event.target instanceof HTMLTextAreaElement) return;
  event.preventDefault();
  travel(key === "z" && !event.shiftKey ? "undo" : "redo");
};
window.onhashchange = followLink;

showCollection(collection);
list.selectedIndex = recalled?.index ?? 0;
takeTool(allStones(study.step.problem).length > 0 ? "play" : "black");
draw();
followLink();
