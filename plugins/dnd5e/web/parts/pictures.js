// The backstage's pictures: uploading them under a name that the tool `show` takes, and removing them.

/** A larger picture is scaled down. These are within what the server takes, on a map with fog too. */
const UPLOAD_BYTES = 3_000_000;
const UPLOAD_PIXELS = 8_000_000;
const UPLOAD_SIDE = 4096;
const UPLOAD_QUALITY = 0.85;
/** By how much each side shrinks while the file is still too large. */
const UPLOAD_SHRINKING = 0.75;
const PICTURE_NAME_CHARS = 200;
const PICTURE_TYPES = ["image/png", "image/jpeg", "image/webp", "image/gif"];

const UPLOAD_OUTCOMES = words({
  sending: "Sending…",
  ok: "Kept",
  not_a_picture: "This is not a picture that can be read.",
  name_taken: "Another picture has this name. Rename the file, or remove that one.",
  full: "There is no room for it. Remove some pictures.",
  too_fast: "Too many at once. Wait a minute.",
  no_answer: "No answer from the table. Try again.",
  refused: "The table refused it.",
});

/** How the latest uploads or removal went, by the picture's name. @type {Map<string, string>} */
const pictureOutcomes = new Map();
/** The picture whose removal waits to be confirmed. */
let doomedPicture = "";

/**
 * The file as it is, or scaled down as a JPEG. A WebP becomes one too, since a map with fog takes none.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
async function fitForUpload(file) {
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  let scale = Math.min(1, Math.sqrt(UPLOAD_PIXELS / (width * height)), UPLOAD_SIDE / Math.max(width, height));
  if (scale === 1 && file.size <= UPLOAD_BYTES && file.type !== "image/webp") return file;
  for (; ; scale *= UPLOAD_SHRINKING) {
    const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.imageSmoothingQuality = "high";
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: UPLOAD_QUALITY });
    if (jpeg.size <= UPLOAD_BYTES) return jpeg;
  }
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

/**
 * One after another, each under its file's name without the ending.
 * @param {File[]} files
 * @param {() => void} redraw
 */
async function uploadPictures(files, redraw) {
  pictureOutcomes.clear();
  for (const file of files) {
    const name = [...file.name.replace(/(?<=.)\.\w+$/, "")].slice(0, PICTURE_NAME_CHARS).join("");
    pictureOutcomes.set(name, "sending");
    redraw();
    const content = await fitForUpload(file).then(base64Of, () => undefined);
    const reply = content ? await sendAction("upload_picture", { name, content }) : { outcome: "not_a_picture" };
    pictureOutcomes.set(name, reply.outcome);
    redraw();
  }
}

/**
 * @param {KeptPicture} kept
 * @param {() => void} redraw
 */
function pictureCard({ name, picture, width, height }, redraw) {
  const key = `${picture} ${name}`;
  const isDoomed = doomedPicture === key;
  const remove = async () => {
    doomedPicture = isDoomed ? "" : key;
    pictureOutcomes.clear();
    const reply = isDoomed && (await sendAction("remove_picture", { name, picture }));
    if (reply && reply.outcome !== "ok") pictureOutcomes.set(name, reply.outcome);
    redraw();
  };
  return h(
    "li",
    { key },
    h("img", { loading: "lazy", alt: "", ...pictureSource("src", picture) }),
    h("b.one-line", { title: name }, name),
    h("span.soft", `${formatNumber(width)} × ${formatNumber(height)}`),
    h(
      "button",
      { class: classNames({ bad: isDoomed }), onclick: remove },
      isDoomed ? tr`Erase for good` : tr`Remove`,
      h("span.unseen", ` ${name}`),
    ),
  );
}

/**
 * @param {Views["gallery"] | undefined} gallery
 * @param {() => void} redraw
 */
function picturesPanel(gallery, redraw) {
  if (!gallery) return null;
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    uploadPictures(Array.from(input.files ?? []), redraw);
    input.value = "";
  };
  /** @param {[string, string]} entry */
  const outcomeLine = ([name, outcome]) =>
    h(
      "p",
      h("b", name),
      " ",
      translate(UPLOAD_OUTCOMES, Object.hasOwn(UPLOAD_OUTCOMES, outcome) ? outcome : "refused"),
    );
  return panel(
    "pictures",
    tr`Pictures`,
    h("p.soft", tr`Tell the model a picture’s name to show it, make it a portrait, or lay it under the map.`),
    h("label", tr`Add pictures`, h("input", { type: "file", multiple: true, accept: PICTURE_TYPES.join(), onchange })),
    h("div", { role: "status" }, [...pictureOutcomes].map(outcomeLine)),
    h(
      "ul",
      gallery.pictures.map((kept) => pictureCard(kept, redraw)),
    ),
  );
}
