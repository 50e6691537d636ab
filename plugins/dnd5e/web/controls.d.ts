// The views that say what a phone may send. They add to the list in views.d.ts.

type Timing = "action" | "bonus action" | "attack" | "minutes";
type PlanSwitch = "two_handed" | "off_hand" | "knock_out";

/** One level that a spell can be cast at. What is no spell has one way, with no level. */
interface Way {
  level: number | null;
  /** How many slots of that level are left, if it takes one. */
  slots: number | null;
  /** The most that it can be aimed at. */
  targets: number;
  dice: string | null;
}

/** Whatever would be empty or false is left out. */
interface MenuEntry {
  key: string;
  kind: string;
  name: string;
  /** The feature, wand or scroll that casts it. */
  source?: string;
  takes?: Timing;
  left?: number;
  range?: number;
  square?: "needed" | "optional";
  /** It runs from one square to another. */
  wall?: boolean;
  /** One target may be named several times. */
  repeats?: boolean;
  or_self?: boolean;
  harmful?: boolean;
  d20?: boolean;
  ways: Way[];
  choices?: string[];
  forms?: string[];
  amount?: boolean;
  switches?: PlanSwitch[];
  bonus?: number;
  damage?: string;
}

interface Plan extends Partial<Record<PlanSwitch, boolean>> {
  pick: string;
  targets: string[];
  twists: string[];
  at?: string;
  toward?: string;
  level?: number;
  choice?: string;
  form?: string;
  amount?: number;
}

interface Preview {
  area?: Square[];
  mode?: "normal" | "advantage" | "disadvantage";
  feet?: number;
  provokes?: string[];
}

interface Offer {
  step: string;
  option: string;
  other: string | null;
  cost: string[];
  levels: number[];
  conditional: boolean;
}

interface Budget {
  actions: number;
  /** Left of an Attack action that has begun. */
  attacks: number;
  bonus_action: boolean;
  feet: number;
}

/** Each optional field is there only while the player can use it. */
interface ControlsView {
  may_act: boolean;
  /** Names this moment of the player's own turn, while they have it. */
  turn: string | null;
  max_chars: number;
  asked: { id: string; test: string; secret: boolean }[];
  offers?: Offer[];
  policies?: { option: string; policy: "offer" | "always" | "never" }[];
  budget?: Budget;
  picks?: MenuEntry[];
  twists?: string[];
  /** The twist that gives a spell a second target. */
  twin?: string | null;
  targets?: { name: string; party: boolean; feet: number | null }[];
  hit_dice?: { sides: number; left: number }[];
}

interface Preparation {
  class: string;
  count: number;
  spells: { name: string; level: number; prepared: boolean }[];
}

interface Views {
  controls: ControlsView;
  preparation: { classes: Preparation[] };
}
