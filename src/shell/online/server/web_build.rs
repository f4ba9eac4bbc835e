//! Serves the files of the web build, and nothing else.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use http_body_util::{BodyExt, Full, combinators::UnsyncBoxBody};
use hyper::{
    Request, Response, StatusCode,
    body::{Bytes, Incoming},
    header::{CACHE_CONTROL, CONTENT_TYPE, HeaderValue},
};
use tower_http::services::ServeFile;

use crate::shell::storage::files::printable_path;

const PAGE_NAME: &str = "index.html";
/// Tells the page which relay to offer. `web/start.js` reads it, and `/` means this server.
const RELAY_HEADER: &str = "duckman-relay";

pub(super) type ServerResponse =
    Response<UnsyncBoxBody<Bytes, Box<dyn std::error::Error + Send + Sync>>>;

/// The files of a web build.
pub(crate) struct WebBuild {
    /// Each file by its address. A request is only ever looked up here, and never becomes a path.
    files: BTreeMap<String, PathBuf>,
}

impl WebBuild {
    /// Lists a folder that `web/build` has made. Links and hidden files are left out.
    pub(crate) fn read(folder: &Path) -> Result<Self, String> {
        let name = printable_path(folder);
        let page = fs::read_to_string(folder.join(PAGE_NAME))
            .map_err(|error| format!("{name}: cannot read the web build's {PAGE_NAME}: {error}"))?;
        if !page.contains("<title>Duck-Man</title>") {
            return Err(format!("{name}: this is not a web build of Duck-Man"));
        }
        let mut files = BTreeMap::from([("/".to_owned(), folder.join(PAGE_NAME))]);
        list_files(folder, "", &mut files).map_err(|error| format!("{name}: {error}"))?;
        Ok(Self { files })
    }

    pub(super) async fn respond(&self, request: Request<Incoming>) -> ServerResponse {
        let mut response = if let Some(path) = self.files.get(request.uri().path())
            && let Ok(response) = ServeFile::new(path).try_call(request).await
        {
            response.map(|body| body.map_err(Into::into).boxed_unsync())
        } else {
            respond_with_text(StatusCode::NOT_FOUND, "There is no such file.")
        };
        // A browser must check for a newer build, or players could not update.
        let headers = response.headers_mut();
        headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        headers.insert(RELAY_HEADER, HeaderValue::from_static("/"));
        response
    }
}

fn list_files(
    folder: &Path,
    address: &str,
    files: &mut BTreeMap<String, PathBuf>,
) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        let Some(name) = name.to_str().filter(|name| !name.starts_with('.')) else {
            continue;
        };
        let address = format!("{address}/{name}");
        // A link is neither a folder nor a file to `file_type`.
        let kind = entry.file_type()?;
        if kind.is_dir() {
            list_files(&entry.path(), &address, files)?;
        } else if kind.is_file() {
            files.insert(address, entry.path());
        }
    }
    Ok(())
}

pub(super) fn respond_with_text(status: StatusCode, text: &'static str) -> ServerResponse {
    let body = Full::new(Bytes::from(text));
    let mut response = Response::new(body.map_err(Into::into).boxed_unsync());
    *response.status_mut() = status;
    let headers = response.headers_mut();
    headers.insert(CONTENT_TYPE, HeaderValue::from_static("text/plain"));
    response
}
