// The view that only a French reader asks for. It adds to the list in views.d.ts.

interface FrenchNamesView {
  /** The French name of everything built in, by its English one. */
  names: Record<string, string>;
}

interface Views {
  french_names: FrenchNamesView;
}
