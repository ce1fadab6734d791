// What the host sends, as far as the page reads it. `table/src/phone/wire.rs` defines it.

type Cell = [x: number, y: number];
/** The east side of a cell, or the south side if `below`. */
type Edge = { x: number; y: number; below: boolean };
type Point = [x: number, y: number];
type Direction = "North" | "East" | "South" | "West";
type Look = "Devil" | { Mortal: number };
type Footing = "known" | "pencilled" | "untried" | "blocked";
type PastMove = { round: number; seat: number };
type Command = string | object;

type Control = {
  label: string;
  command: Command;
  hint: string | null;
  enabled: boolean;
  selected: boolean;
  main: boolean;
};

type Rune = { cell: Cell; walls: number | null; settled: boolean; contradicted: boolean };
type Pawn = { look: Look; cell: Cell; key: boolean; resigned: boolean; away: boolean };
type Walk = { from: Cell; plan: Direction[]; taken: number };

type Plan = {
  seat: number;
  action: { walk: Cell[] } | { swap: { target: number; allowed: number[] } };
  steps: Footing[];
  illusion: Edge | null;
};

type Board = {
  size: [width: number, height: number];
  occasion: string | object;
  style: string | null;
  start: Cell;
  exits: Cell[];
  key: Cell | null;
  doors: Edge[];
  locked_doors: Edge[];
  walls: Edge[];
  floor: [Cell, string][];
  runes: Rune[];
  paved: Edge[];
  trails: [Edge, number[]][];
  short_stops: [Cell, number[]][];
  marks: { edge: Edge; mark: string; believers: number[] }[];
  pencil: [Edge, string][];
  illusions: Edge[];
  route: Cell[];
  arcs: { seat: number; cells: [Cell, Cell]; swap: boolean; roll: number | null }[];
  fan: { seat: number; paths: Cell[][] } | null;
  walks: { seat: number; walk: Walk }[];
  likely_walks: { seat: number; cells: Cell[]; chance: number }[];
  illusion_costs: [Edge, number][];
  threats: number[];
  plan: Plan | null;
  pawns: Pawn[];
  cursor: { cell: Cell } | { edge: Edge } | null;
};

type Card = {
  look: Look;
  name: string;
  detail: string;
  state: string;
  outlined: boolean;
  badge: { Die?: number; Wins?: number; Points?: number } | null;
  steps: number | null;
  sealed: boolean;
  studied: boolean;
  latest: PastMove | null;
};

type OrderBar = {
  look: Look;
  roll: number;
  plan: { Walk: (string | { Step: Direction })[] } | { SwapWith: Look };
  summary: string;
  undo: Control;
  swap: Control | null;
  seal: Control;
};

type Clicks = {
  aim: "Edge" | "Pawn" | { Cell: Cell[] } | null;
  pencils: boolean;
  edge_notes: [Edge, string][];
  pawns: [Cell, PastMove | null][];
};

type LogRound = {
  title: string;
  remark: string;
  moves: { look: Look; roll: number | null; text: string; remark: string }[];
};

type Tip = { drawing: string; text: string };

type Race = {
  seconds_left: number | null;
  paused: boolean;
  standing: string | null;
  tools: Control[];
  threat: string | null;
  bar: "Empty" | { Offer: Control } | { Order: OrderBar };
  tips: Tip[];
  sealed: OrderBar | null;
  clicks: Clicks;
  log: { rounds: LogRound[] };
};

type Step = { name: string; look: Look | null; rank: number; points: number };
type Outcome = {
  fate: string;
  story: string[];
  standing: string[];
  podium: [verdict: string, steps: Step[]] | null;
  next_game: Control[];
};
type ChatLine = { speaker: [string, Look | null] | null; text: string };

type Scene = {
  title: string;
  board: Board;
  caption: { text: string; tone: string };
  cards: Card[];
  devil: { face: string; line: string | null } | null;
  notice: { tone: string; text: string; controls: Control[] } | null;
  stage: { Race: Race } | { Over: Outcome };
};

type SeatScene = {
  look: Look;
  name: string;
  title: string;
  state: string;
  yours: boolean;
  vacant: boolean;
  ready: boolean;
  controls: Control[];
};

type SpectatorScene = { name: string; state: string; controls: Control[] };

type TableScene = {
  seats: SeatScene[];
  spectators: SpectatorScene[];
  standing: string[];
  game: string;
  rules: string[];
  awaited: string;
  outlook: string | null;
  watches: boolean;
  notice: string | null;
  presets: Control[];
  controls: Control[];
  leave: Control;
  chat: ChatLine[];
};

type Reveal = { moves: [{ from: Cell; to: Cell; cell: Cell }, Walk | null][] };

type LobbyFrame = { page: "lobby"; table: TableScene };
type GameFrame = {
  page: "game";
  table: TableScene;
  scene: Scene;
  rounds: number;
  reveal: Reveal | null;
  keepsake: { game: number };
};
type Farewell = { page: "farewell"; cause: string; words: string };
type Frame = LobbyFrame | GameFrame | Farewell;

/** What the page greets with. It is kept in `localStorage`. */
type Greeting = {
  token: number[];
  name: string;
  code: string;
  watch: boolean;
  password: string;
  keepsake?: object;
};
