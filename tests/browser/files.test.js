// Bringing files in through the backstage, and taking a campaign away.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { assertAccessible, openPages, shows } from "./support/browser.js";
import { adventure, HOSTILE } from "./support/games.js";
import { Host } from "./support/host.js";
import { browser, test } from "./support/test.js";

const MONSTERS = JSON.stringify([
  { name: "Weir Eel", armor_class: 13, hit_points: 30, challenge_rating: "1" },
  { name: HOSTILE, challenge_rating: "1" },
]);

function drop(page, name, text) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, text],
  );
}

test("on a shared host a dropped file is imported and reported, and the campaign is downloaded", async (t) => {
  const host = await Host.start(t, { shared: true });
  await adventure(host);
  const { backstage } = await openPages(t, browser, host, "Élodie");
  await drop(backstage, "eels.json", MONSTERS);
  await shows(backstage, ".upload .report", "the pack eels, with 1 monster");
  await shows(backstage, ".upload .report", "Skipped (1)");
  assert.equal(await backstage.locator(".upload .report *").count(), 0);
  await host.call("start_combat", { participants: [{ name: "Weir Eel" }] });

  const broken = { name: "cut.json", mimeType: "application/json", buffer: Buffer.from(MONSTERS.slice(0, 75)) };
  await backstage.getByLabel("Import files").setInputFiles(broken);
  await shows(backstage, ".upload", "Not imported");
  await assertAccessible(backstage);

  const download = backstage.waitForEvent("download");
  await backstage.getByRole("link", { name: "Download this campaign" }).click();
  assert.match(await readFile(await (await download).path(), "utf8"), /Weir Eel/);
});
