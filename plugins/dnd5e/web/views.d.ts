// The JSON that the plugin sends to its screens. For the type checker alone: nothing here is embedded.

type Prose = string | null;
type Square = [x: number, y: number];
type Health = "unhurt" | "hurt" | "bloodied" | "down";

/** Players get `health` in place of a foe's numbers. */
interface Creature {
  name: string;
  hp?: number | null;
  hp_max?: number | null;
  health?: Health | null;
  boss?: boolean;
  hidden?: boolean;
  down?: boolean;
}

interface Vitals extends Creature {
  temp?: number | null;
  ac?: number | null;
  conditions: string[];
  rounds: Record<string, number>;
  concentration?: Prose;
  effects?: string[];
  exhaustion?: number;
  death_saves?: [successes: number, failures: number];
  stable?: boolean;
  slots?: [level: number, left: number, max: number][];
  resources?: { name: string; left: number; max: number }[];
}

interface Member extends Vitals {
  summary: string;
  player: Prose;
  present?: boolean;
}

interface PartyView {
  campaign: string;
  description: Prose;
  session: number;
  location: Prose;
  date: Prose;
  funds: Prose;
  in_combat: boolean;
  round: number;
  current: string | null;
  characters: Member[];
  quests: { title: string; done: number; total: number }[];
  older_quests?: number;
}

interface Fighter extends Vitals {
  initiative: number;
  pc: boolean;
  ally?: boolean;
  current: boolean;
  position: string | null;
  reaction_used?: boolean;
  legendary?: [left: number, max: number];
  resistances?: number;
}

interface Token extends Creature {
  x: number;
  y: number;
  size: number;
  party: boolean;
  current: boolean;
  /** Feet above the ground. */
  aloft?: number;
}

type Box = [x: number, y: number, width: number, height: number];
type MapLine = [x1: number, y1: number, x2: number, y2: number];
type DoorState = "open" | "closed" | "locked" | "secret";

/** Each is left out where the map has none. */
interface MapFeatures {
  lines?: MapLine[];
  windows?: MapLine[];
  doors?: { line: MapLine; state: DoorState }[];
  rock?: Box[];
  water?: Box[];
  dim?: Box[];
  dark?: Box[];
  lamps?: Square[];
  heights?: { feet: number; boxes: Box[] }[];
  /** For players: what the party has not seen, and the bounds of what it has. */
  fog?: Box[];
  frame?: Box;
  /** For the game master. */
  unseen?: Box[];
  rooms?: { name: string; x: number; y: number }[];
}

interface BattleMap extends MapFeatures {
  width: number;
  height: number;
  walls: Square[];
  difficult: Square[];
  area: Square[];
  area_label: Prose;
  moves: Square[];
  tokens: Token[];
}

interface FightView {
  /** For a widget: the fight that it was opened for has ended. */
  over?: boolean;
  in_combat: boolean;
  round: number;
  order: Fighter[];
  defeated: string[];
  xp?: number;
  map: BattleMap | null;
  last: { rounds: number; defeated: string[]; xp?: number } | null;
}

interface Term {
  sign: 1 | -1;
  /** 0 for a constant. */
  sides: number;
  faces: number[];
  kept: number | null;
  dropped?: number[];
  fate?: boolean;
}

interface Roll {
  n: number;
  t: number;
  secret: boolean;
  notation: string;
  total: number;
  mode: "normal" | "advantage" | "disadvantage";
  terms: Term[];
  label?: Prose;
  who?: Prose;
  reading?: Prose;
  /** The call that rolled it has been undone. */
  taken_back?: boolean;
  /** The face of a d20 that a player threw. */
  real_d20?: number;
}

interface SeatingView {
  campaign: string;
  session: number;
  called: boolean;
  seats: { player: string; characters: { name: string; summary: string }[] }[];
  absent: { name: string; player: Prose }[];
  unplayed: string[];
}

interface JoinView {
  off?: boolean;
  reachable: boolean;
  shown?: boolean;
  asked?: boolean;
  players: { name: string; player: Prose; url: string; qr: string }[];
}

interface Quest {
  title: string;
  giver: Prose;
  description: Prose;
  objectives: { text: string; done: boolean }[];
  status?: string;
  reward?: Prose;
  notes?: Prose;
}

interface StoryEvent {
  title: string;
  description: Prose;
  type: string;
  location: Prose;
  secret?: boolean;
  /** Of an event that the table wrote by itself. */
  facts?:
    | FightFacts
    | { of: "death"; who: string }
    | { of: "level"; who: string[]; level: number }
    | { of: "loot"; transfers: Transfer[] };
}

type Band = [name: string, count: number];

interface FightFacts extends Record<"foes" | "defeated" | "fled" | "standing" | "fallen", Band[]> {
  of: "fight";
  party: string[];
  rounds: number;
  xp: number;
}

/** Of items, or with a quantity of 0, of coins. */
interface Transfer {
  giver: string | null;
  receiver: string;
  what: string;
  quantity: number;
}

/** One event of the story. Which fields it has depends on its kind, and on the release that stored it. */
interface Happening {
  event:
    | "used"
    | "attacked"
    | "saved"
    | "checked"
    | "rolled"
    | "stopped"
    | "damaged"
    | "healed"
    | "afflicted"
    | "affected"
    | "moved"
    | "appeared"
    | "fell"
    | "died";
  who: string | null;
  new_turn?: boolean;
  name?: string;
  target?: string;
  roll?: { face: number; total: number } | null;
  hit?: boolean;
  critical?: boolean;
  test?: string;
  against?: Prose;
  success?: boolean;
  for?: "damage" | "healing";
  total?: number;
  type?: Prose;
  amount?: number | null;
  conditions?: string[];
  to?: string;
  walked?: boolean;
}

interface StoryView {
  calls: Happening[][];
}

interface Call {
  id: number;
  t: number;
  kind: "tool" | "skill" | "action";
  name: string;
  arguments: Prose;
  answer?: Prose;
  error?: Prose;
  ms: number;
}

interface Views {
  party: PartyView;
  seating: SeatingView;
  journal: { quests: Quest[]; events: StoryEvent[] };
  dice: { rolls: Roll[] };
  story: StoryView;
  combat: FightView;
  fight: FightView;
  join: JoinView;
  me: Sheet;
  character: Sheet;
  sheets: { characters: Sheet[] };
  activity: { calls: Call[] };
}

/** A JSON-RPC message from the chat client that holds a widget. */
interface HostMessage {
  jsonrpc?: string;
  id?: number | string;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: unknown;
}

interface HostContext {
  theme?: string;
  locale?: string;
}

interface ToolResult {
  isError?: boolean;
  content?: { type: string; text?: string }[];
  structuredContent?: Record<string, unknown>;
}
