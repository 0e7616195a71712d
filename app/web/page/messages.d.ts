// What the page and app/web/page_solver.cpp say to each other. A point is two SGF letters, and a move may
// also be "pass".

export type Player = "B" | "W";

export interface Stones {
  black: string[];
  white: string[];
  toPlay: Player;
}

export interface Position extends Stones {
  width: number;
  height: number;
  /** The stones that the file marks as the target. */
  marked: string[];
  /** SGF properties with the file's words and credits. */
  details: string;
  name: string;
  comment: string;
  /** Of a game record, whose first position this is. */
  game?: { sgf: string; moves: number };
}

/** A position with the user's word on it. Each target stands for its group. */
export interface Problem extends Position {
  targets: string[];
  goal: string;
  /** To capture one of the targets is enough. */
  anyTarget?: boolean;
}

/** The fields of `solve --json` that the page uses, and its sentences. */
export interface Solution {
  outcome: string;
  reason?: string;
  best: string[];
  line: string[];
  unproved_move?: string;
  likely?: { line: string[] };
  refuted?: string[];
  doubts?: object[];
  verdict: string;
  diagram?: string;
  /** These are missing where no group is at stake. */
  target?: string[];
  region?: string[];
  fence?: string[];
  reading?: string;
  premises?: string;
  any_target?: boolean;
  /** What each side wants in this question. */
  goals?: Record<Player, string>;
}

export interface Grade {
  move: string;
  merit: "best" | "lesser" | "fails";
  outcome: string;
  result: string;
  /** The move, and how play goes on. */
  line: string[];
  /** The moves that are still to be graded. */
  left: number;
}

export interface Question {
  problem: { sgf: string; targets: string[]; goal: string; anyTarget?: boolean };
  /** The command's `--time`. */
  seconds: number;
}

export type Request =
  | { verb: "open"; name: string; isFile?: boolean; encoding?: string; move?: number }
  | ({ verb: "explore"; line: string[]; longer: boolean; grades: boolean } & Question)
  | ({ verb: "sgf" | "svg" } & Question);

/** A part of an answer has one of these. */
export interface Part {
  position?: Position;
  stones?: Stones;
  /** What is known after a moment, while the search goes on. */
  early?: Solution;
  solution?: Solution;
  grade?: Grade;
  /** Whether every move was. */
  graded?: boolean;
  file?: string;
  notice?: string;
  error?: string;
}

/** To the worker. The search goes on for as long as the address `ticket` can be read. */
export interface Job {
  request: Request;
  bytes: Uint8Array;
  ticket: string;
}
