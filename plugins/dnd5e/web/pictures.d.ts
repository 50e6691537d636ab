// The views that name pictures. Each picture is a digest, which the page loads from `blob/<digest>`.

interface MapTile {
  box: Box;
  picture: string;
}

interface Handout {
  id: number;
  title: Prose;
  text: Prose;
  picture: string | null;
  /** It was not given to the whole table. */
  private: boolean;
  /** The game master has not put it away. */
  up: boolean;
}

interface KeptPicture {
  name: string;
  picture: string;
  width: number;
  height: number;
}

interface Views {
  portraits: { by_name: Record<string, string> };
  backdrop: { tiles: MapTile[] };
  shown: { handout: Handout | null };
  handouts: { handouts: Handout[] };
  gallery: { pictures: KeptPicture[] };
}
