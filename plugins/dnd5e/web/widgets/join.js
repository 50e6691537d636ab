// The join codes widget.

runWidget("join", (join) => [h("header", h("h1", tr`Scan to join`)), joinCodes(join)], { showsRefusal: true });
