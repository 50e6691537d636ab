"""What the plugin is, and what it needs."""

from pathlib import Path

from tablehost import Page, Plugin

INSTRUCTIONS = """\
Fate Core and Fate Accelerated. The fate_ tools hold every number and roll every die: never make one up.
Begin with fate_status. For a new game: fate_set_game, then fate_create_character. Open each evening with \
fate_new_session, and each scene with fate_new_scene.
An action is fate_roll, then fate_invoke for each aspect that either side invokes, then fate_resolve, then fate_absorb \
if someone is hit. Let the players decide whether to invoke, and how to absorb a hit. You keep the turn order and zones.
Answers are for you alone. The players' screen leaves out whatever is hidden, and an NPC's skills, stunts and stress.
After a mistake, call fate_undo."""

plugin = Plugin(
    "fate",
    "1.0.0",
    instructions=INSTRUCTIONS,
    store=True,
    table_page=Page(Path(__file__).with_name("table.html").read_text(encoding="utf-8"), ["table"]),
)
