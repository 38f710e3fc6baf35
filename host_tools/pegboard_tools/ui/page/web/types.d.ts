// What the Python half sends, and what the browser has beyond TypeScript's own declarations.

type Place = [hole: string, [column: number, row: number]];
type Colour = [red: number, green: number, blue: number];
type Pegs = Record<string, "plain" | "red" | "yellow">;
/** Files in hexadecimal, and null for one that is gone. */
type Changes = Record<string, string | null>;

interface Beginning {
  places: Place[];
  players: string[];
  rules: string;
}

interface News {
  lively: boolean;
  files: Changes;
  view?: View;
  colours?: Colour[];
}

interface View {
  title: string;
  subtitle: string;
  score: string;
  player: string;
  headline: string;
  detail: string;
  refused: boolean;
  crashed: boolean;
  pegs: Pegs;
  holding: string;
  finish: string | null;
  signs: Record<string, string>;
  markings: string[][];
  meanings: Record<string, string>;
  legend: string[];
  canFollow: boolean;
  canReview: boolean;
  offersPar: boolean;
  canGoBack: boolean;
  sound: boolean;
}

/** A position to draw small. */
interface Pictured {
  pegs: Pegs;
  finish: string;
  move?: string;
  better?: string;
  stranded?: string[];
}

interface Tile extends Pictured {
  number: number;
  label: string;
  command: string;
  grade: "unsolved" | "helped" | "alone" | "par" | "learnt";
}

/** One that cannot be read has no `place`. */
interface Kept extends Pictured {
  place: number;
  label: string;
  caption: string;
}

interface OptionList {
  name: string;
  labels: string[];
  chosen: number;
}

interface Offer {
  rules: string;
  grids: { name: string; tiles: Tile[] }[];
  lists: OptionList[];
  match: [command: string, score: string] | null;
}

interface Reviewed extends Pictured {
  title: string;
  score: string;
  words: [headline: string, detail: string];
  moves: [move: string, run: number, verdict: string | null][];
  shown: number;
  judging: boolean;
  withheld: boolean;
  way: string;
}

interface MicroPython {
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
  pyimport(name: string): { call(request: string): string };
}

declare function loadMicroPython(options: { url: string; heapsize: number }): Promise<MicroPython>;

interface Navigator {
  audioSession?: { type: string };
}
