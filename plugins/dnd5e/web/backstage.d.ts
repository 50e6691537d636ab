// What only the game master's page gets. It adds to the list in views.d.ts.

/** A trait or an action. Each field is left out where it has none. */
interface BlockFeature {
  group: string;
  name: string;
  bonus?: number;
  reach?: number;
  range?: number;
  long?: number;
  area?: { shape: string; feet: number | null };
  damage?: DamagePart[];
  save?: { ability: string; dc: number | null; damage: DamagePart[]; half: boolean };
  routines?: string[][];
  recharge?: number;
  uses?: number;
  cost?: number;
  /** In English, where the figures do not say it all. */
  rules?: string;
  /** What a built-in trait is, in French. */
  french?: string;
}

interface BlockDefense {
  type: Prose;
  provisos: string[];
}

interface BlockCasting {
  dc?: number;
  attack?: number;
  slots?: number[];
  spells?: string[];
  at_will?: string[];
  daily?: Record<string, number>;
}

interface StatBlock {
  size?: string;
  type?: string;
  alignment?: string;
  hit_dice?: string;
  xp: number;
  initiative: number;
  speeds?: Record<string, number>;
  scores?: Record<string, number>;
  saves?: Record<string, number>;
  skills?: Record<string, number>;
  senses?: Record<string, number>;
  passive_perception?: number;
  vulnerable?: BlockDefense[];
  resists?: BlockDefense[];
  immune?: BlockDefense[];
  immune_to?: string[];
  languages?: string;
  legendary_actions: number;
  legendary_resistances: number;
  casting?: BlockCasting;
  features?: BlockFeature[];
  text?: string;
}

interface EntryFields {
  character: { name: string; player: Prose };
  npc: { name: string; relationships: [who: string, how: string][] } & Record<
    "race" | "occupation" | "location" | "attitude" | "description" | "bio" | "notes" | "stat_block",
    Prose
  >;
  place: { name: string; population: number | null } & Record<"features" | "npcs" | "connections", string[]> &
    Record<"type" | "description" | "government" | "notes", Prose>;
  quest: Quest;
  encounter: { name: string; monsters: { name: string; count: number; hidden: boolean }[] } & Record<
    "status" | "location" | "description" | "notes" | "difficulty",
    Prose
  >;
  monster: { name: string; ac: number; hp: number; boss: boolean; block: StatBlock } & Record<
    "cr" | "actions" | "notes",
    Prose
  >;
  note: { text: string };
  session: { number: number; xp: number | null } & Record<"events" | "present" | "treasure", string[]> &
    Record<"title" | "date" | "summary" | "notes", Prose>;
  event: StoryEvent & { session: number | null; involved: string[]; tags: string[] };
}

type EntryKind = keyof EntryFields;

/** A partial one has only the fields of its heading. The action `read_entry` gives it whole. */
type EntryOf<Kind extends EntryKind> = { kind: Kind; id: string; partial?: true; excerpt?: string } & EntryFields[Kind];
type CampaignEntry = { [Kind in EntryKind]: EntryOf<Kind> }[EntryKind];

/** The first page of each list, how many entries come after it, and where the second page starts. */
type FirstPages<List extends string> = Record<List, CampaignEntry[]> & {
  older: Record<List, number>;
  next: Record<List, string | null>;
};

interface FindResult {
  entries: CampaignEntry[];
  counts: Partial<Record<EntryKind, number>>;
  next: string | null;
  rest: string | null;
}

interface EntryPiece {
  piece: string;
  next: number | null;
  version: string;
}

interface DeskCreature extends Vitals {
  id: string;
  party: boolean;
  /** The party has not seen it yet. */
  in_fog: boolean;
  stat_block: Prose;
}

interface NamedStep {
  token: string;
  label: string;
}

interface DeskView {
  campaign: string;
  /** It differs after any change to the campaign. */
  revision: number;
  creatures: DeskCreature[];
  has_fog: boolean;
  phones_act: boolean;
  undo: NamedStep | null;
  redo: NamedStep | null;
}

interface Views {
  backstage: FirstPages<"encounters" | "quests">;
  world: FirstPages<"npcs" | "places" | "bestiary">;
  notebook: FirstPages<"sessions"> & Record<"notes" | "world_notes" | "setting", Prose>;
  desk: DeskView;
}
