// The backstage's files: bringing one in, by dropping it on the page or choosing it, and taking the campaign away.

/**
 * @typedef {object} Upload
 * @property {string} name
 * @property {"waiting" | "sending" | "reading" | "done" | "refused"} state
 * @property {number} sent the share of it that has been sent
 * @property {string} report the table's own words
 */

const UPLOAD_STATES = words({
  waiting: "Waiting…",
  sending: "Sending…",
  reading: "Reading…",
  done: "Imported",
  refused: "Not imported",
});

/** The latest last. @type {Upload[]} */
const uploads = [];
/** Files go one after another, since one may add to the one before. */
let uploading = Promise.resolve();

/**
 * Fetch cannot tell how much has been sent.
 * @param {File} file
 * @param {Upload} upload
 * @param {() => void} redraw
 * @returns {Promise<void>}
 */
function sendFile(file, upload, redraw) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", `import?name=${encodeURIComponent(file.name)}`);
    request.setRequestHeader("Content-Type", "application/octet-stream");
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => {
      upload.sent = total > 0 ? loaded / total : 1;
      upload.state = upload.sent < 1 ? "sending" : "reading";
      redraw();
    };
    request.onloadend = () => {
      const answer = request.response;
      upload.state = answer?.ok ? "done" : "refused";
      upload.report = answer?.result ?? answer?.error ?? tr`No answer from the table. Try again.`;
      redraw();
      resolve();
    };
    request.send(file);
  });
}

/**
 * @param {File[]} files
 * @param {() => void} redraw
 */
function importFiles(files, redraw) {
  // By name, so that Open5e's creatures come before their actions.
  for (const file of [...files].sort((one, other) => (one.name < other.name ? -1 : 1))) {
    /** @type {Upload} */
    const upload = { name: file.name, state: "waiting", sent: 0, report: "" };
    uploads.push(upload);
    uploading = uploading.then(() => sendFile(file, upload, redraw));
  }
  redraw();
}

/**
 * A file may be dropped anywhere on the page. A picture is kept as one.
 * @param {() => void} redraw
 */
function takeDroppedFiles(redraw) {
  document.ondragover = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
  document.ondrop = (event) => {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length === 0) return;
    event.preventDefault();
    const pictures = files.filter((file) => PICTURE_TYPES.includes(file.type));
    history.replaceState(null, "", pictures.length === files.length ? "#pictures" : "#files");
    if (pictures.length > 0) uploadPictures(pictures, redraw);
    importFiles(
      files.filter((file) => !pictures.includes(file)),
      redraw,
    );
  };
}

/** @param {Upload} upload */
function uploadLine({ name, state, sent, report }) {
  const isBusy = state === "sending" || state === "reading";
  return h(
    "div.upload",
    h("p", h("b", name), " ", chip(translate(UPLOAD_STATES, state), state === "refused" ? "bad" : "info")),
    isBusy && h("progress", { key: state, "aria-label": name, ...(state === "sending" && { value: sent }) }),
    report && h("p.report", { lang: "en" }, report),
  );
}

/**
 * @param {boolean} hasCampaign
 * @param {() => void} redraw
 */
function filesPanel(hasCampaign, redraw) {
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    importFiles(Array.from(input.files ?? []), redraw);
    input.value = "";
  };
  return panel(
    "files",
    tr`Files`,
    h("p.soft", tr`Drop a character, monsters, spells, a map, an adventure or a whole campaign on this page.`),
    h("label", tr`Import files`, h("input", { type: "file", multiple: true, onchange })),
    h("div", { role: "status" }, uploads.map(uploadLine)),
    hasCampaign && h("p", h("a", { href: "export?format=5e-campaign", download: "" }, tr`Download this campaign`)),
  );
}
