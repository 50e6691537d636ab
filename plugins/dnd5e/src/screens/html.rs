//! The pages and widgets, each assembled from the parts in `web/` that it uses.
//!
//! A document's scripts share one scope and run in the order listed, its own last. The linter reads these lists
//! (`tests/browser/eslint.config.js`), and refuses a name that some document would lack.

macro_rules! document {
    (styles: $($style:literal)*; scripts: $($script:literal)*;) => {
        concat!(
            include_str!("../../web/head.html"),
            "<style>\n",
            $(include_str!(concat!("../../web/", $style, ".css")),)*
            "</style>\n<body>\n<script>\n\"use strict\";\n",
            $(include_str!(concat!("../../web/", $script, ".js")),)*
            "</script>\n",
        )
    };
}

pub const TABLE: &str = document! {
    styles: "core/base" "core/feed" "parts/emblem" "parts/vitals" "parts/party" "parts/dice" "parts/fight" "parts/map"
        "parts/join" "parts/handouts" "parts/journal" "parts/scenery" "parts/story" "pages/table";
    scripts: "core/dom" "core/preferences" "core/french" "core/language" "core/basics" "core/feed" "parts/skills"
        "parts/emblem" "parts/vitals" "parts/party" "parts/dice" "parts/fight" "parts/map-shapes" "parts/map-light"
        "parts/map-ground" "parts/map-tokens" "parts/map-camera" "parts/map-viewer" "parts/map-legend" "parts/map"
        "parts/join" "parts/handouts" "parts/event-words" "parts/journal" "parts/scenery" "parts/story-cards"
        "parts/story" "pages/table-fit" "pages/table";
};

pub const PLAYER: &str = document! {
    styles: "core/base" "core/feed" "parts/emblem" "parts/vitals" "parts/party" "parts/dice" "parts/fight" "parts/map"
        "parts/fold" "parts/explain" "parts/sheet" "parts/handouts" "parts/journal" "parts/tabs" "parts/story"
        "parts/controls" "pages/player";
    scripts: "core/dom" "core/preferences" "core/french" "core/language" "core/basics" "core/feed" "parts/skills"
        "parts/emblem" "parts/vitals" "parts/party" "parts/dice" "parts/fight" "parts/map-shapes" "parts/map-light"
        "parts/map-ground" "parts/map-tokens" "parts/map-camera" "parts/map-viewer" "parts/map-legend" "parts/map"
        "parts/fold" "parts/sheet-words" "parts/conditions" "parts/explain" "parts/sheet-card" "parts/sheet-numbers"
        "parts/sheet-lists" "parts/sheet" "parts/handouts" "parts/event-words" "parts/journal" "parts/tabs"
        "parts/story-cards" "parts/story" "parts/sending" "parts/controls" "parts/say" "parts/real-dice" "parts/draft"
        "parts/menu" "parts/dock" "parts/camp" "pages/player";
};

pub const GAME_MASTER: &str = document! {
    styles: "core/base" "core/feed" "parts/emblem" "parts/vitals" "parts/party" "parts/dice" "parts/fight" "parts/map"
        "parts/fold" "parts/explain" "parts/sheet" "parts/seating" "parts/join" "parts/journal" "parts/tabs"
        "parts/backstage" "parts/desk" "parts/activity" "parts/pictures" "parts/imports" "pages/game-master";
    scripts: "core/dom" "core/preferences" "core/french" "core/language" "core/basics" "core/feed" "parts/skills"
        "parts/emblem" "parts/vitals" "parts/party" "parts/dice" "parts/fight" "parts/map-shapes" "parts/map-light"
        "parts/map-ground" "parts/map-tokens" "parts/map-camera" "parts/map-viewer" "parts/map-legend" "parts/map"
        "parts/fold" "parts/sheet-words" "parts/conditions" "parts/explain" "parts/sheet-card" "parts/sheet-numbers"
        "parts/sheet-lists" "parts/sheet" "parts/seating" "parts/join" "parts/event-words" "parts/journal" "parts/tabs"
        "parts/sending" "parts/stat-block" "parts/finding" "parts/entries" "parts/backstage" "parts/search" "parts/desk"
        "parts/desk-creature" "parts/desk-map" "parts/activity" "parts/pictures" "parts/imports" "pages/game-master";
};

pub const DICE: &str = document! {
    styles: "core/base" "core/bridge" "parts/dice";
    scripts: "core/dom" "core/preferences" "core/french" "core/language" "core/basics" "core/bridge" "parts/skills"
        "parts/dice" "widgets/dice";
};

pub const PARTY: &str = document! {
    styles: "core/base" "core/bridge" "parts/emblem" "parts/vitals" "parts/party";
    scripts: "core/dom" "core/preferences" "core/french" "core/language" "core/basics" "core/bridge" "parts/emblem"
        "parts/vitals" "parts/party" "widgets/party";
};

pub const CHARACTER: &str = document! {
    styles: "core/base" "core/bridge" "parts/emblem" "parts/vitals" "parts/party" "parts/fold" "parts/explain"
        "parts/sheet";
    scripts: "core/dom" "core/preferences" "core/french" "core/language" "core/basics" "core/bridge" "parts/skills"
        "parts/emblem" "parts/vitals" "parts/party" "parts/fold" "parts/sheet-words" "parts/conditions" "parts/explain"
        "parts/sheet-card" "parts/sheet-numbers" "parts/sheet-lists" "parts/sheet" "widgets/character";
};

pub const SEATING: &str = document! {
    styles: "core/base" "core/bridge" "parts/emblem" "parts/seating";
    scripts: "core/dom" "core/preferences" "core/french" "core/language" "core/basics" "core/bridge" "parts/emblem"
        "parts/seating" "widgets/seating";
};

pub const JOIN: &str = document! {
    styles: "core/base" "core/bridge" "parts/join";
    scripts: "core/dom" "core/preferences" "core/french" "core/language" "core/basics" "core/bridge" "parts/join"
        "widgets/join";
};

pub const COMBAT: &str = document! {
    styles: "core/base" "core/bridge" "parts/emblem" "parts/vitals" "parts/fight" "parts/map" "widgets/combat";
    scripts: "core/dom" "core/preferences" "core/french" "core/language" "core/basics" "core/bridge" "parts/emblem"
        "parts/vitals" "parts/fight" "parts/map-shapes" "parts/map-light" "parts/map-ground" "parts/map-tokens"
        "parts/map-camera" "parts/map-viewer" "parts/map-legend" "parts/map" "widgets/combat";
};
