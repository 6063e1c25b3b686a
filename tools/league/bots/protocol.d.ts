// The bot protocol's state and orders, as docs/bots.md describes them.

type Piece = { name: string };
type Ends = { x1: number; y1: number; x2: number; y2: number };

export type Star = {
  id: number;
  name: string;
  x: number;
  y: number;
  owner: number;
  level: number;
  max_level: number;
  damage: number;
  claimant: number;
  progress: number;
  garrison: number[];
  rally: number | null;
  orbit: { beats: number; x: number; y: number } | null;
  crown: boolean;
};

export type Group = {
  id: number;
  owner: number;
  count: number;
  x: number;
  y: number;
  radius: number;
  to: number | null;
  point: number[] | null;
  duty: "spend" | "guard" | "gather";
  eta: number;
};

export type Faction = {
  id: number;
  out: boolean;
  stars: number;
  production: number;
  points: number;
  made: number;
  alive: number;
  fought: number;
  spent: number;
  faded: number;
  burned: number;
};

export type Wall = Piece & Ends & { open: number; shut: number; shift: number };
export type Wormhole = Piece & Ends;
export type Nova = Piece & {
  x: number;
  y: number;
  radius: number;
  every: number;
  shift: number;
  kills: number;
  empties: boolean;
};

export type State = {
  beat: number;
  you: number;
  swarm: number;
  cost: number;
  stars: Star[];
  groups: Group[];
  factions: Faction[];
  moved: (number | null)[];
  walls: Wall[];
  wormholes: Wormhole[];
  novas: Nova[];
  points: number;
};

export type Order = {
  from?: number | number[];
  group?: number;
  bound?: number | number[];
  rally?: number;
  to?: number | number[] | null;
  count?: number;
  guard?: boolean;
  resign?: boolean;
};
