// The view that says what a phone may send. It adds to the list in views.d.ts.

interface ControlsView {
  may_act: boolean;
  /** Names the player's own turn, while they have it. */
  turn: string | null;
  max_chars: number;
}

interface Views {
  controls: ControlsView;
}
