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
