//! What the model can read to lead a better game. The texts are in `skills/`.

use tablehost_sdk::{Prompt, Skill};

pub const SKILLS: &[Skill] = &[
    Skill::new(
        "dnd-game-master",
        "How to lead a game of DnD 5e with these tools, in text or by voice. Load it before opening a session, and for \
         session zero or making first-level characters.",
        include_str!("../skills/dnd-game-master/SKILL.md"),
    )
    .files(&[
        ("session-zero.md", include_str!("../skills/dnd-game-master/session-zero.md")),
        ("rules-2024.md", include_str!("../skills/dnd-game-master/rules-2024.md")),
    ]),
    Skill::new(
        "dnd-monsters",
        "How to pick or invent a monster, size a fight for the party, and run a boss. Load it when preparing a fight.",
        include_str!("../skills/dnd-monsters/SKILL.md"),
    )
    .allowed_tools(&["save_monster", "plan_encounter"]),
    Skill::new(
        "dnd-battle-map",
        "How to lay out a battle map and run moves, areas, cover and ambushes on it. Load it for a fight in which \
         position matters.",
        include_str!("../skills/dnd-battle-map/SKILL.md"),
    )
    .allowed_tools(&["set_battlefield", "place_tokens", "move_token", "area_of_effect", "check_target"]),
];

pub const PROMPTS: &[Prompt] = &[Prompt::new(
    "voice_game_master",
    "A system prompt for a game master who speaks to a table of players.",
    include_str!("../skills/voice-game-master.md"),
)];
