// Asks the game for what its views leave out: further pages of a list or a search, and whole entries.

/** As many as a view's first page. */
const PAGE_ENTRIES = 20;
/** For one page or one count. The host takes 60 actions a minute, and the game master's changes need some of them. */
const MOST_FIND_REQUESTS = 12;
/** An entry that changes while its pieces arrive is read again, this many times in all. */
const MOST_ENTRY_READINGS = 3;

/** @typedef {{ entries: CampaignEntry[], next: string | null }} EntryPage */

/** Goes back and forth through the pages of one list or one search. */
class Pager {
  /** Where each page so far starts, and how many entries come before it. @type {{ from?: string, skipped: number }[]} */
  trail = [{ skipped: 0 }];
  /** @type {EntryPage | undefined} */
  page;
  /** How many of each kind match, once that has been asked. @type {FindResult["counts"] | undefined} */
  counts;
  /** The counts have been through the whole campaign. */
  isCounted = false;
  isLoading = false;
  /** The code of the last load's refusal. */
  failure = "";
  /** The campaign's revision when the page was loaded. @type {number | undefined} */
  revision;
  #latestLoad = 0;

  /**
   * @param {Feed} feed
   * @param {{ text?: string, kind?: EntryKind }} wanted
   */
  constructor(feed, wanted) {
    this.feed = feed;
    this.wanted = wanted;
  }

  get skipped() {
    return this.trail[this.trail.length - 1].skipped;
  }

  /** @param {EntryPage} shown */
  goForward({ entries, next }) {
    if (next) this.load([...this.trail, { from: next, skipped: this.skipped + entries.length }]);
  }

  goBack() {
    if (this.trail.length > 1) this.load(this.trail.slice(0, -1));
  }

  /** Whatever is still on its way is dropped, and nothing more is asked for. */
  stop() {
    this.#latestLoad++;
    this.isLoading = false;
  }

  /** Shows the last page of a trail. A search's first page also counts its matches. */
  async load(trail = this.trail) {
    const ticket = ++this.#latestLoad;
    const { revision } = this.feed.views.desk ?? {};
    const isFirst = trail.length === 1;
    [this.isLoading, this.failure] = [true, ""];
    this.feed.redraw();
    // A list's first page is in its view.
    const isInView = isFirst && !this.wanted.text;
    const found = isInView ? undefined : await this.#find(trail[trail.length - 1].from, isFirst, ticket);
    if (ticket !== this.#latestLoad) return;
    this.isLoading = false;
    if (typeof found === "string") {
      this.failure = found;
    } else {
      [this.trail, this.revision] = [trail, revision];
      // Where the requests ran out before a page was full, the next page goes on from there.
      this.page = found && { entries: found.entries, next: found.next ?? found.rest };
      if (found && isFirst) [this.counts, this.isCounted] = [found.counts, !found.rest];
    }
    this.feed.redraw();
  }

  /**
   * The answers of as many requests as one page takes, joined, or the code of a refusal.
   * @param {string | undefined} from
   * @param {boolean} count
   * @param {number} ticket
   */
  async #find(from, count, ticket) {
    /** @type {FindResult} */
    const found = { entries: [], counts: {}, next: null, rest: from ?? null };
    for (let sent = 0; sent < MOST_FIND_REQUESTS && ticket === this.#latestLoad; sent++) {
      const limit = found.next ? 0 : PAGE_ENTRIES - found.entries.length;
      const { outcome, result } = await sendAction("find", { ...this.wanted, from: found.rest, limit, count });
      if (outcome !== "ok") return outcome;
      const { entries, counts, next, rest } = /** @type {FindResult} */ (result);
      found.entries.push(...entries);
      for (const [kind, matches] of /** @type {[EntryKind, number][]} */ (Object.entries(counts))) {
        found.counts[kind] = (found.counts[kind] ?? 0) + matches;
      }
      [found.next, found.rest] = [found.next ?? next, rest];
      if (!rest || (found.next && !count)) break;
    }
    return found;
  }
}

/**
 * The entries that have been opened, by kind and id. One with neither an entry nor a failure is on its way.
 * @type {Map<string, { revision?: number, entry?: CampaignEntry, failure?: string }>}
 */
const wholeEntries = new Map();

/** @param {{ kind: EntryKind, id: string }} entry */
function entryKey({ kind, id }) {
  return `${kind}:${id}`;
}

/**
 * Puts an entry in `wholeEntries`, unless it is there and the campaign has not changed since.
 * @param {Feed} feed
 * @param {{ kind: EntryKind, id: string }} wanted
 */
async function loadEntry(feed, { kind, id }) {
  const [key, revision] = [entryKey({ kind, id }), feed.views.desk?.revision];
  const known = wholeEntries.get(key);
  if (known && known.revision === revision && !known.failure) return;
  const loading = { revision, entry: known?.entry };
  wholeEntries.set(key, loading);
  Object.assign(loading, await readEntry(kind, id));
  feed.redraw();
}

/**
 * @param {EntryKind} kind
 * @param {string} id
 * @returns {Promise<{ entry?: CampaignEntry, failure?: string }>}
 */
async function readEntry(kind, id) {
  /** @type {EntryPiece[]} */
  let pieces = [];
  for (let reading = 1; reading <= MOST_ENTRY_READINGS;) {
    const { outcome, result } = await sendAction("read_entry", { kind, id, from: pieces.at(-1)?.next ?? 0 });
    if (outcome !== "ok") return { failure: outcome };
    const piece = /** @type {EntryPiece} */ (result);
    pieces.push(piece);
    if (piece.version !== pieces[0].version) [pieces, reading] = [[], reading + 1];
    else if (piece.next === null) return { entry: JSON.parse(pieces.map((one) => one.piece).join("")) };
  }
  return { failure: "moved" };
}
