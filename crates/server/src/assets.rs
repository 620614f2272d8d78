//! Answers requests for the site's files, from memory.

use axum::{
    body::{Body, Bytes},
    http::{HeaderMap, HeaderValue, Method, StatusCode, header},
    response::Response,
};
use flate2::{Compression, write::GzEncoder};
use letrado_site::{Site, fingerprint};
use std::{borrow::Cow, collections::HashMap, io::Write};
use tokio::sync::OnceCell;

/// The content security policy. A page may load only the site's own files, and may have no inline
/// script or style. Words' pictures come many to a file, and are drawn from `data:` addresses.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src 'self'; img-src 'self' data:; font-src 'self'; connect-src 'self'; manifest-src 'self'; \
    worker-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

struct Asset {
    content: Bytes,
    media_type: HeaderValue,
    /// The ETag is weak, because the plain and the compressed content share it.
    etag: HeaderValue,
    /// The compressed content. It is made at the first request, so that the server starts without
    /// waiting to compress the large word lists.
    gzipped: OnceCell<Option<Bytes>>,
}

pub(crate) struct Assets(HashMap<String, Asset>);

impl Assets {
    pub fn new(site: Site) -> Self {
        let assets = site.into_served_files().into_iter().map(|(path, content)| {
            let asset = Asset::new(&path, content);
            (path, asset)
        });
        Self(assets.collect())
    }

    /// Answers a request for one of the site's files, and returns `None` for any other request.
    pub async fn respond(
        &self,
        method: &Method,
        path: &str,
        request: &HeaderMap,
    ) -> Option<Response> {
        let path = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
        let asset = self.0.get(path).filter(|_| [Method::GET, Method::HEAD].contains(method))?;
        let mut response = asset.respond(request).await;
        let headers = response.headers_mut();
        // A page's policy covers what the page loads, so the word lists need no policy of their
        // own.
        if !path.starts_with("words/") {
            headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
        }
        headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        Some(response)
    }
}

impl Asset {
    fn new(path: &str, content: Cow<'static, [u8]>) -> Self {
        let media_type = mime_guess::from_path(path).first_or_octet_stream();
        let charset = if media_type.type_() == "text" { "; charset=utf-8" } else { "" };
        let ascii = |text: String| HeaderValue::try_from(text).expect("printable ASCII");
        Self {
            media_type: ascii(format!("{media_type}{charset}")),
            etag: ascii(format!("W/\"{}\"", fingerprint([&*content]))),
            content: Bytes::from_owner(content),
            gzipped: OnceCell::new(),
        }
    }

    async fn respond(&self, request: &HeaderMap) -> Response {
        let mut response = Response::new(Body::empty());
        let headers = response.headers_mut();
        headers.insert(header::ETAG, self.etag.clone());
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        headers.insert(header::VARY, HeaderValue::from_static("Accept-Encoding"));
        let current = |tag: &str| {
            tag == "*" || tag.trim_start_matches("W/").as_bytes() == &self.etag.as_bytes()[2..]
        };
        if items(request, header::IF_NONE_MATCH).any(current) {
            *response.status_mut() = StatusCode::NOT_MODIFIED;
            return response;
        }
        headers.insert(header::CONTENT_TYPE, self.media_type.clone());
        let gzipped = if accepts_gzip(request) { self.gzipped().await } else { None };
        if gzipped.is_some() {
            headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        }
        *response.body_mut() = gzipped.unwrap_or(&self.content).clone().into();
        response
    }

    /// The compressed content, if that is any smaller.
    async fn gzipped(&self) -> Option<&Bytes> {
        let compress = || async {
            let content = self.content.clone();
            let task = tokio::task::spawn_blocking(move || {
                let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
                encoder.write_all(&content).ok()?;
                encoder.finish().ok().filter(|packed| packed.len() < content.len())
            });
            task.await.ok().flatten().map(Bytes::from)
        };
        self.gzipped.get_or_init(compress).await.as_ref()
    }
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    items(request, header::ACCEPT_ENCODING).any(|item| {
        let (coding, weight) = item.split_once(';').unwrap_or((item, ""));
        let refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case("gzip") && !refused
    })
}

/// The comma-separated items of a header.
fn items(headers: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}

#[cfg(test)]
mod tests {
    use super::*;
    use letrado_rules::Language;
    use std::io::Read;

    fn assets() -> Assets {
        Assets::new(Site::new(Language::PORTUGUESE, None))
    }

    async fn fetch(path: &str, headers: &[(&str, &str)]) -> (StatusCode, HeaderMap, Bytes) {
        let header = |(name, value): &(&str, &str)| (name.parse().unwrap(), value.parse().unwrap());
        let headers = HeaderMap::from_iter(headers.iter().map(header));
        let response = assets().respond(&Method::GET, path, &headers).await.unwrap();
        let (parts, body) = response.into_parts();
        (parts.status, parts.headers, axum::body::to_bytes(body, usize::MAX).await.unwrap())
    }

    #[tokio::test]
    async fn compresses_only_for_those_who_accept_it() {
        let (_, headers, plain) = fetch("/", &[("accept-encoding", "br, gzip;q=0")]).await;
        assert_eq!(headers["content-type"], "text/html; charset=utf-8");
        assert!(!headers.contains_key("content-encoding"));

        let (_, headers, packed) = fetch("/", &[("accept-encoding", "br, gzip")]).await;
        assert_eq!(headers["content-encoding"], "gzip");
        let mut unpacked = Vec::new();
        flate2::read::GzDecoder::new(&packed[..]).read_to_end(&mut unpacked).unwrap();
        assert_eq!(unpacked, plain);
    }

    #[tokio::test]
    async fn a_known_etag_gets_no_body() {
        let (_, headers, _) = fetch("/config.json", &[]).await;
        let known = [("if-none-match", headers["etag"].to_str().unwrap())];
        let (status, _, body) = fetch("/config.json", &known).await;
        assert_eq!((status, body.len()), (StatusCode::NOT_MODIFIED, 0));
        assert_eq!(fetch("/", &known).await.0, StatusCode::OK);
    }

    #[tokio::test]
    async fn only_the_sites_files_are_served_and_pages_under_the_policy() {
        assert_eq!(fetch("/", &[]).await.1["content-security-policy"], POLICY);
        for path in ["/../Cargo.toml", "/words"] {
            assert!(assets().respond(&Method::GET, path, &HeaderMap::new()).await.is_none());
        }
    }
}
