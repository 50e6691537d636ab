// The battle map's options, and what its view has besides the ground.

/** Whether a change of health is a blow or a cure, and not the work of `undo`. */
type IsBlow = (name: string, change: number) => boolean;

interface MapMarks {
  /** In place of the view's. */
  moves?: Square[];
  /** A preview, in place of the view's area. */
  area?: Square[];
  chosen?: Square;
  /** The names of the tokens to ring. */
  targets?: string[];
}

interface MapOptions {
  /** The reader's character. */
  own?: string;
  isBlow?: IsBlow;
  /** Makes the map tappable, and usable by the arrow keys and Enter. A tap on a token gives its top-left square. */
  onSquare?: (square: Square) => void;
  marks?: MapMarks;
  /** "whole" unless it is given. A page may draw one map for each. */
  camera?: "action" | "own" | "whole";
  /** The story's latest call, which the action's camera follows. */
  latest?: Happening[];
}

interface MapZone {
  name: string;
  boxes: Box[];
  party: boolean;
  aura: boolean;
  obscures: boolean;
}

/** It reaches so many squares. */
interface MapLight {
  at: Square;
  bright: number;
  dim: number;
}

interface BattleMap {
  area_shape?: { shape: string; feet: number };
  zones?: MapZone[];
  lights?: MapLight[];
}
