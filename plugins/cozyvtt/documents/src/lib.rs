//! CozyVTT: handouts, rules and notes, as documents in the library.

mod library;
mod sharing;

use tablehost_sdk::{Service, Toolset, tools};

const SERVICE: Service = cozyvtt::SERVICE.routes(&[
    "GET /api/assets",
    "GET,DELETE /api/assets/*",
    "POST /api/assets/upload",
    "POST /api/assets/documents",
    "GET /api/assets/documents/*",
    "PUT /api/assets/documents/*/content",
    "GET,POST /api/campaigns/{campaign}/documents",
    "DELETE /api/campaigns/{campaign}/documents/*",
]);

pub const TOOLSET: Toolset =
    cozyvtt::toolset("documents", &[SERVICE]).aliases(&["docs"]).with_folders(&["files", "downloads"]).tools(&[
        tools![library::document_list, library::document_read, library::document_create, library::document_upload],
        tools![library::document_update, library::document_delete],
        tools![sharing::campaign_document_list, sharing::document_share, sharing::document_unshare],
    ]);

tablehost_sdk::export!(TOOLSET);
