//! Which documents the campaign's members can read.

use cozyvtt::prelude::*;

/// List the documents that this campaign's members can read: those shared with it, and its own (shared false). Any
/// member may. For all that you can reach, your private ones too, use document_list.
#[tool(read_only, idempotent)]
pub fn campaign_document_list(api: &Api) -> Result<Data> {
    api.get(&["documents"]).map(Data)
}

/// Let every member of the campaign read a document: this hands out a handout, so check it for secrets first. DM only.
/// Safe to repeat. document_unshare takes it back.
#[tool(idempotent)]
pub fn document_share(
    api: &Api,
    /// From document_list, or data.asset.id of a new one.
    #[arg(min = 1)]
    document_id: String,
) -> Result<Data> {
    api.write("POST", &["documents"], &json!({"assetId": document_id})).map(Data)
}

/// Stop sharing a document with the campaign; it stays in the library. DM only. The campaign's own documents (shared
/// false) cannot be unshared, only removed with document_delete. A repeat answers 404.
#[tool(destructive, idempotent)]
pub fn document_unshare(
    api: &Api,
    /// From campaign_document_list.
    document_id: String,
) -> Result<Data> {
    api.delete(&["documents", &document_id]).map(Data)
}
