// The page's own types. Those that it shares with the host are in `frame.d.ts`.

/** A party sends one kind, and the site the other. */
type AnyFrame = Frame | SiteFrame;

type Point = [x: number, y: number];

/** What the page greets with. It is kept in `localStorage`. */
type Greeting = {
  token: number[];
  name: string;
  code: string;
  watch: boolean;
  password: string;
  keepsake?: Keepsake;
};

/** The language on show. `start.js` makes it, since it needs words before any module loads. */
type Tongue = {
  offered: [tag: string, name: string][];
  tag: string;
  /** By id. One whose words depend on `count` has a digit of `picks` for each count below 200. */
  words: Record<string, string | { forms: string[]; picks: string }>;
  get: (path: string, done: (json: any) => void) => void;
};

declare var tongue: Tongue;
