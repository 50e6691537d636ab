// The six widgets, in a chat client.
import assert from "node:assert/strict";
import { assertAccessible, assertNoSidewaysScroll, onEveryTab, PHONE, shows } from "./support/browser.js";
import { emptyChat, frameOf, openWidget, widgetOf } from "./support/chat.js";
import { adventure, fightOfTwelve, gameOfOneText, HOSTILE, LONG_NAME } from "./support/games.js";
import { Host } from "./support/host.js";
import { browser, test } from "./support/test.js";

/** The call that opens each widget, what it then shows, a change to the game, and what it shows after that. */
const WIDGETS = {
  dice: [["roll_dice", { notation: "2d6+3" }], "2d6+3", ["roll_dice", { notation: "1d12" }], "2d6+3"],
  party: [["get_game_state"], "Poisoned", ["change_hit_points", { names: ["Kestrel"], amount: -2 }], "40/42"],
  character: [
    ["get_character", { name_or_id: "elodie" }],
    "Fireball",
    ["change_hit_points", { names: ["Élodie"], amount: -2 }],
    "25/27",
  ],
  seating: [["seat_players"], "Zoé", ["seat_players", { leaving: ["Noor"] }], "Away: Kestrel (Noor)"],
  join: [
    ["show_join_codes"],
    "Sister Maud",
    ["create_character", { name: "Ash", character_class: "Bard", race: "Human", player_name: "Lou" }],
    "Ash",
  ],
  combat: [
    ["set_battlefield", { width: 14, height: 12 }],
    "Mother Silt",
    ["set_condition", { names: ["Ghoul 1"], condition: "stunned" }],
    "Stunned",
  ],
};

for (const [name, [opening, first, change, then]] of Object.entries(WIDGETS)) {
  test(`the ${name} widget loads under the official bridge, follows the game and keeps its secrets`, async (t) => {
    const host = await Host.start(t);
    await fightOfTwelve(host);
    const { page, widget } = await openWidget(t, browser, host, opening, { reducedMotion: "reduce" });
    await shows(widget, "main", first);
    await host.call(...change);
    await shows(widget, "main", then);
    await widget.waitForFunction(() => Math.abs(innerHeight - document.body.offsetHeight) <= 1);
    assert.doesNotMatch(await widget.locator("main").evaluate((main) => main.outerHTML), /Lurker|bell-ringer|\/138/);

    for (const theme of ["dark", "light"]) {
      await page.evaluate((theme) => window.bridge.setHostContext({ theme }), theme);
      await widget.locator(`html[data-theme=${theme}]`).waitFor();
      await onEveryTab(widget, () => assertAccessible(widget));
    }
    assert.deepEqual([...page.tools], name === "dice" ? [] : ["get_screen_data"]);
    assert.deepEqual(page.problems, []);
  });
}

for (const [kind, text] of Object.entries({ markup: HOSTILE, "a long name": LONG_NAME })) {
  test(`${kind} stays text in every widget, and widens none`, async (t) => {
    const host = await Host.start(t);
    await gameOfOneText(host, text);
    const own = {
      dice: ["roll_dice", { notation: "1d6", label: text }],
      character: ["get_character", { name_or_id: text }],
    };
    for (const [name, [opening]] of Object.entries(WIDGETS)) {
      const { page, widget } = await openWidget(t, browser, host, own[name] ?? opening, { width: PHONE.width });
      await shows(widget, "main", text);
      await onEveryTab(widget, () => assertNoSidewaysScroll(widget));
      assert.equal(await widget.locator("img:not([src^='data:image/svg'])").count(), 0);
      assert.deepEqual(page.problems, []);
      await page.close();
    }
  });
}

test("a widget speaks the client's language, and asks for nothing once torn down", async (t) => {
  const host = await Host.start(t);
  await fightOfTwelve(host);
  const { page, widget } = await openWidget(t, browser, host, ["get_game_state"], {
    hostContext: { locale: "fr-FR" },
    fakeClock: true,
  });
  await shows(widget, "main", "Empoisonné");
  const callsAfterAMinute = async () => {
    const before = await widget.evaluate("lastRequestId");
    await page.clock.runFor(60_000);
    return (await widget.evaluate("lastRequestId")) - before;
  };
  assert.ok((await callsAfterAMinute()) > 0);
  assert.deepEqual(await page.evaluate(() => window.bridge.teardownResource({})), {});
  assert.equal(await callsAfterAMinute(), 0);
});

test("a secret roll shows neither its result nor the open roll before it", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  await host.call("roll_dice", { notation: "1d20" });
  const { widget } = await openWidget(t, browser, host, ["roll_dice", { notation: "1d4+700", secret: true }]);
  await shows(widget, "main", "rolls in secret");
  assert.doesNotMatch(await widget.locator("main").innerText(), /\d/);
});

test("each roll's widget shows its own dice, and a refused call its refusal", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  const roll = async (input) => (await openWidget(t, browser, host, ["roll_dice", input])).widget;
  const [first, second] = [await roll({ notation: "1d1+100", label: "Luck" }), await roll({ notation: "2d1+200" })];
  const [refused, secret] = [await roll({ notation: "lots" }), await roll({ notation: "plenty", secret: "true" })];
  await shows(refused, "main", /refused.*lots/);
  await shows(secret, "main", /refused$/);
  await shows(second, ".total", "202");
  await shows(first, ".roll", /Luck.*101/);

  const participants = [{ name: "Assassin", hidden: true, count: 51 }];
  const { page, widget } = await openWidget(t, browser, host, ["start_combat", { participants }]);
  await shows(widget, "main", /refused$/);
  assert.deepEqual([...page.tools], []);
});

test("a roll's widget shows the reading, and no whisper, where a client passes only text", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  const { page, widget } = await openWidget(t, browser, host, ["roll_dice", { notation: "1d6" }]);
  const passText = (text) =>
    page.evaluate((text) => window.bridge.sendToolResult({ content: [{ type: "text", text }] }), text);
  await passText("- {Pip's player whispers: the key}\n\n1d6 [4] = 4");
  await shows(widget, "main", /^1d6 \[4\] = 4$/);
  await passText("Secret roll: 1d6 [4] = 4");
  await shows(widget, "main", /^The game master rolls in secret$/);
});

test("a sheet's widget keeps its character through a rename, and its campaign when another is loaded", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  const { widget } = await openWidget(t, browser, host, ["get_character", { name_or_id: "Kestrel" }]);
  await shows(widget, ".member", "Tiefling Ranger 5");
  await host.call("update_character", { name_or_id: "Kestrel", name: "Merlin" });
  await host.call("update_character", { name_or_id: "Pip", name: "Kestrel" });
  await host.call("create_campaign", { name: "Elsewhere", description: "" });
  await host.call("create_character", { name: "Merlin", character_class: "Bard", race: "Human" });
  const asked = await widget.evaluate("lastRequestId");
  await widget.waitForFunction((asked) => lastRequestId > asked + 1, asked); // eslint-disable-line no-undef
  await shows(widget, ".member", /Merlin.*Tiefling Ranger 5/);
});

test("a fight's widget says that its fight is over, and does not show the next", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  const { widget } = await openWidget(t, browser, host, ["start_combat", { participants: [{ name: "Ghoul" }] }]);
  await shows(widget, ".fighter", "Ghoul");
  await host.call("change_hit_points", { names: ["Ghoul"], amount: -22 });
  await host.call("end_combat");
  await shows(widget, "main", /This fight is over.*Last fight.*Ghoul/);
  await host.call("start_combat", { participants: [{ name: "Goblin" }] });
  await shows(widget, "main", /^This fight is over$/);
});

test("the combat widget shows the game master's view when the operator chose it", async (t) => {
  const host = await Host.start(t, { settings: { DND5E_WIDGET_VIEW: "gm" } });
  await fightOfTwelve(host);
  const { widget } = await openWidget(t, browser, host, WIDGETS.combat[0]);
  await shows(widget, ".fighter", /Bog Lurker.*Hidden/);
  await shows(widget, ".fighter", /Mother Silt.*Legendary 3\/3.*116\/138/);
});

test("the join widget says how to turn the pages on", async (t) => {
  const host = await Host.start(t, { pages: false });
  await adventure(host);
  const { widget } = await openWidget(t, browser, host, ["show_join_codes"]);
  await shows(widget, "main", "Set TABLEHOST_WEB_PORT");
});

test("a widget copes with a client that listens late, returns ids as strings and passes only text", async (t) => {
  const host = await Host.start(t);
  await adventure(host);
  const page = await emptyChat(t, browser, host);
  await page.evaluate(
    ([html, kestrel]) => {
      const frame = document.querySelector("iframe");
      const send = (message) => frame.contentWindow.postMessage({ jsonrpc: "2.0", ...message }, "*");
      let greetings = 0;
      addEventListener("message", async ({ data: { id, method, params } }) => {
        if (method === "ui/initialize" && ++greetings > 1) send({ id: String(id), result: {} });
        if (method === "tools/call")
          send({ id: String(id), result: { content: (await window.callTool(params)).content } });
        if (method !== "ui/notifications/initialized") return;
        send({
          method: "ui/notifications/tool-result",
          params: { content: [], structuredContent: { id: kestrel } },
        });
      });
      frame.srcdoc = html;
    },
    [await widgetOf(host, "get_character"), (await host.view("character", { name: "Kestrel" })).id],
  );
  await shows(await frameOf(page), ".member", "Tiefling Ranger 5");
  assert.deepEqual(page.problems, []);
});
