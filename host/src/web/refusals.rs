//! Why a page's route is refused. A script gets one line of text. A person gets a page that explains, and that opens
//! what they asked for as soon as it can. Neither holds anything of the request or the table.

use axum::Extension;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::policy;

const PAGE: &str = include_str!("refusal.html");

#[derive(Clone, Copy, PartialEq)]
pub struct Refusal {
    status: StatusCode,
    english: &'static str,
    french: &'static str,
}

/// A wrong link gets the same words as one whose campaign is not being played.
pub const NOT_FOUND: Refusal = Refusal {
    status: StatusCode::NOT_FOUND,
    english: "This link is not in play. A player's link works only while its campaign is played. \
        Wait for yours, or ask the game master for a new link.",
    french: "Ce lien n’est pas en jeu. Le lien d’un joueur ne fonctionne que pendant sa campagne. \
        Attendez la vôtre, ou demandez un nouveau lien au maître du jeu.",
};
pub const FORBIDDEN: Refusal = Refusal {
    status: StatusCode::FORBIDDEN,
    english: "This page opens only by its current link. The game master gets it by running `tablehost links`.",
    french: "Cette page ne s’ouvre qu’avec son lien actuel. Le maître du jeu l’obtient avec `tablehost links`.",
};
pub const FOREIGN_NAME: Refusal = Refusal {
    status: StatusCode::FORBIDDEN,
    english: "This server does not go by that name. \
        Use its address, or set TABLEHOST_WEB_URL and run `tablehost links`.",
    french: "Ce serveur ne répond pas à ce nom. \
        Utilisez son adresse, ou définissez TABLEHOST_WEB_URL et lancez `tablehost links`.",
};
pub const WRONG_VIEWS: Refusal = Refusal {
    status: StatusCode::BAD_REQUEST,
    english: "The feed is not understood. Ask for feed?views=a,b with views that this page has.",
    french: "Ce flux n’est pas compris. Demandez feed?views=a,b avec des vues de cette page.",
};
pub const TOO_MANY_REQUESTS: Refusal = Refusal {
    status: StatusCode::TOO_MANY_REQUESTS,
    english: "This table's pages are loaded too often. Wait a moment.",
    french: "Les pages de cette table sont chargées trop souvent. Attendez un instant.",
};
pub const TOO_MANY_PAGES: Refusal = Refusal {
    status: StatusCode::SERVICE_UNAVAILABLE,
    english: "Too many pages are open. Close one that nobody is using.",
    french: "Trop de pages sont ouvertes. Fermez-en une que personne n’utilise.",
};
pub const BROKEN: Refusal = Refusal {
    status: StatusCode::SERVICE_UNAVAILABLE,
    english: "The page cannot be made now. The log says why.",
    french: "La page ne peut pas être affichée pour le moment. Le journal du serveur dit pourquoi.",
};

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status, Extension(self), self.english).into_response();
        if self == TOO_MANY_PAGES {
            // A proxy whose server is away answers 503 too.
            response.headers_mut().insert("tablehost-pages", HeaderValue::from_static("full"));
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("5"));
        }
        response
    }
}

/// Turns a refusal into a page, for a request that asks for HTML.
pub async fn explain_to_browsers(request: Request, next: Next) -> Response {
    let accepted = request.headers().get(header::ACCEPT).and_then(|types| types.to_str().ok());
    let wants_html = accepted.is_some_and(|types| types.contains("text/html"));
    let response = next.run(request).await;
    match response.extensions().get::<Refusal>().copied() {
        Some(refusal) if wants_html => {
            // A browser hashes a script after it has mended its line ends.
            let html = PAGE.replace("\r\n", "\n");
            let html = html.replace("{english}", &markup(refusal.english)).replace("{french}", &markup(refusal.french));
            let policy = policy::for_document(&html);
            let headers =
                [(header::CONTENT_TYPE, "text/html; charset=utf-8"), (header::CONTENT_SECURITY_POLICY, &policy)];
            let page = (response.into_parts().0, html).into_response();
            (headers, page).into_response()
        }
        _ => response,
    }
}

/// The first sentence is the heading, and what stands in backticks is code.
fn markup(text: &str) -> String {
    let (heading, advice) = text.split_once(". ").unwrap_or((text, ""));
    let as_code = |(place, part): (usize, &str)| match place % 2 {
        0 => part.to_owned(),
        _ => format!("<code>{part}</code>"),
    };
    format!("<h1>{heading}</h1><p>{}</p>", advice.split('`').enumerate().map(as_code).collect::<String>())
}
