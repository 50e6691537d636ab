// The character sheet widget.

runWidget(
  "character",
  (sheet) => [memberCard(sheet), sheetPanels(sheet)],
  ({ input, fields }) => {
    const name = input?.name_or_id ?? fields?.name;
    // With neither a name nor a result yet, it is too early to know whose sheet this is.
    return name || fields ? { name } : undefined;
  },
);
