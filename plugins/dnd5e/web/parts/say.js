// A line from a player to the game master.

const saying = new Control();

/**
 * @param {ControlsView} controls
 * @param {() => void} redraw
 */
function sayPanel({ max_chars }, redraw) {
  const submit = () => {
    const [box, whisperBox] = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".say input"));
    const [text, whisper] = [box.value, whisperBox.checked];
    saying.tap(redraw, async () => {
      if (!text.trim()) return { outcome: "empty" };
      const reply = await sendAction("say", { text, whisper });
      if (reply.outcome !== "ok") return reply;
      // What was typed meanwhile is kept.
      if (box.value.startsWith(text)) box.value = box.value.slice(text.length);
      return { outcome: whisper ? "whispered" : "said" };
    });
  };
  // The page's sandbox allows no form, so Enter is handled here.
  /** @param {Event} event */
  const onkeydown = (event) => {
    if (event instanceof KeyboardEvent && event.key === "Enter" && !event.isComposing) submit();
  };
  const typing = { type: "text", maxlength: max_chars, autocomplete: "off", enterkeyhint: "send", onkeydown };
  return panel(
    "say",
    h("label", { for: "say-text" }, tr`Say to the game master`),
    h(
      "div.say-fields",
      h("input", { id: "say-text", ...typing }),
      h("label", h("input", { type: "checkbox" }), tr`Whisper`),
      h("button", { onclick: submit, "aria-disabled": saying.isBusy }, tr`Send`),
    ),
    saying.status(),
  );
}
