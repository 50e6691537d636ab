// A character's sheet, and the texts that explain it. It adds to the list in views.d.ts.

/** `back` is left out for an item that works for nobody now. */
interface SheetUses {
  left: number;
  max: number;
  back?: "short" | "long" | "dawn" | "never";
  /** How many come back at dawn, if not all. */
  regains?: string;
}

interface DamagePart {
  dice: string;
  type: string | null;
}

/** The main numbers of a spell, a feature or a potion. */
interface Figures {
  area?: { shape: string; feet: number };
  missiles?: number;
  hit_points?: string;
  attack?: number;
  save?: { ability: string; dc: number; half: boolean };
  damage?: DamagePart[];
  healing?: string;
  temporary?: string;
  bonus?: string;
  conditions?: string[];
}

interface Explanation {
  about?: string;
  /** In English, written from the rules' data. */
  rules?: string;
  /** What the game master applies. */
  left?: string;
  /** As its author wrote it. */
  text?: string;
  french?: { about?: string; left?: string };
  figures?: Figures;
}

interface ItemExplanation extends Explanation {
  rarity?: string;
  attunement?: boolean;
  armor?: { kind?: string; ac?: number; adds_dex?: boolean; max_dex?: number; strength?: number; noisy?: boolean };
}

interface SheetExplanations {
  spells: Record<string, Explanation>;
  features: Record<string, Explanation>;
  items: Record<string, ItemExplanation>;
}

interface SheetAttack {
  name: string;
  bonus: number;
  damage?: DamagePart[];
  two_handed?: string;
  reach?: number;
  range?: number;
  long?: number;
  properties?: string[];
  ammunition?: { name: string; left: number };
}

interface SheetDefense {
  kind: "resistance" | "immunity" | "vulnerability" | "absorption" | "condition immunity" | "ward";
  against: string;
  provisos?: string[];
  source?: string;
}

interface RunningEffect {
  name: string;
  source?: string;
  seconds?: number;
  until?: string[];
  repeat?: string;
  concentration?: boolean;
  conditions?: string[];
  form?: string;
  zone?: boolean;
  explanation?: Explanation;
}

interface SheetFeature {
  name: string;
  origin?: string;
  gear?: boolean;
  takes?: string;
  uses?: SheetUses;
  /** The feature whose uses it spends. */
  pool?: string;
  /** Only for a feature of another form. */
  explanation?: Explanation;
}

interface Item {
  name: string;
  qty: number;
  description: Prose;
  details: Prose;
  type: string;
  slot?: string;
  worn?: boolean;
  attuned?: boolean;
  put_away?: boolean;
  charges?: (SheetUses & { name: string })[];
  weight?: number;
  value?: string;
}

interface Spell extends Figures {
  name: string;
  level: number;
  prepared: boolean;
  unprepared?: boolean;
  always?: boolean;
  /** The feature or item that casts it. */
  through?: string;
  /** The level at which that casts it, if higher than its own. */
  slot?: number;
  /** These two are given only for a spell that is written on the sheet. */
  details?: Prose;
  description?: Prose;
  school?: string;
  time?: string;
  range?: string;
  components?: string;
  duration?: string;
  concentration?: boolean;
  ritual?: boolean;
}

/** `training` is how many times the proficiency bonus counts. */
interface SheetRoll {
  name: string;
  bonus: number;
  training: 0 | 1 | 2;
}

interface SheetCasting {
  ability: string;
  attack: number;
  dc: number;
}

interface Sheet extends Member {
  id: string;
  background: Prose;
  alignment: Prose;
  description: Prose;
  bio: Prose;
  abilities: { key: string; score: number; mod: number }[];
  proficiency: number;
  speed: number;
  initiative: number;
  hit_dice: Prose;
  hit_dice_by_size: { sides: number; left: number; max: number }[];
  casting: SheetCasting | null;
  xp: number;
  next_level_xp: number | null;
  inspiration: boolean;
  race: { name: string; subrace: Prose; traits: string[] };
  classes: { name: string; level: number; subclass?: string; casting?: SheetCasting }[];
  attacks: SheetAttack[];
  attacks_per_action: number;
  armor: { name: string; amount: number }[];
  defenses: SheetDefense[];
  running: RunningEffect[];
  /** Null outside a fight. */
  reaction_used: boolean | null;
  inventory: Item[];
  equipment: Item[];
  spells: Spell[];
  /** The lines that are written on the sheet. */
  features: string[];
  all_features: SheetFeature[];
  /** These two have only those that it is trained in. */
  skills: { name: string; bonus: number }[];
  saves: { name: string; bonus: number }[];
  all_skills: SheetRoll[];
  all_saves: SheetRoll[];
  passive: Record<string, number>;
  speeds: Record<string, number>;
  senses: Record<string, number>;
  languages: string[];
  tools: string[];
  coins?: Prose;
  notes?: Prose;
}

interface Views {
  /** By each character's id. */
  explanations: { sheets: Record<string, SheetExplanations> };
}
