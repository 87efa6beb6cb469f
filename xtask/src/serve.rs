//! Serving the site to this machine alone.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};

use crate::shell::Result;

/// Serves a folder until the process is stopped, on `port` or else on any that is free.
pub fn serve(site: &Path, port: u16) -> Result {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .or_else(|_| TcpListener::bind((Ipv4Addr::LOCALHOST, 0)))?;
    println!("Open http://{}/ in a browser. Ctrl+C stops the server.", listener.local_addr()?);
    std::thread::scope(|threads| {
        for stream in listener.incoming().flatten() {
            threads.spawn(move || respond(&stream, site));
        }
    });
    Ok(())
}

fn respond(mut stream: &TcpStream, site: &Path) -> io::Result<()> {
    let lines = BufReader::new(stream.take(64 << 10)).lines().map_while(io::Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let file = head.first().and_then(|line| file_for(line)).map(|file| site.join(file));
    let (status, kind, body) = match file.and_then(|file| Some((kind(&file), std::fs::read(&file).ok()?))) {
        Some((kind, body)) => ("200 OK", kind, body),
        None => ("404 Not Found", "text/plain", b"Not found\n".into()),
    };
    let length = body.len();
    write!(
        stream,
        "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\nCache-Control: no-cache\r\nConnection: close\r\n\r\n"
    )?;
    stream.write_all(&body)
}

/// The file that a request's first line asks for, if that lies inside the site.
fn file_for(line: &str) -> Option<PathBuf> {
    let path = line.strip_prefix("GET /")?.split([' ', '?']).next()?;
    let is_plain = |part: &str| {
        part.starts_with(char::is_alphanumeric)
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    if path.is_empty() {
        Some("index.html".into())
    } else {
        path.split('/').all(is_plain).then(|| path.into())
    }
}

fn kind(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_site_are_served() {
        assert_eq!(file_for("GET /?seed=1 HTTP/1.1"), Some("index.html".into()));
        assert_eq!(file_for("GET /1a2b/gl.js HTTP/1.1"), Some("1a2b/gl.js".into()));
        for line in [
            "GET /../Cargo.toml HTTP/1.1",
            "GET //etc HTTP/1.1",
            "GET /a\\..\\b HTTP/1.1",
            "GET /C:/b HTTP/1.1",
            "PUT /a HTTP/1.1",
        ] {
            assert_eq!(file_for(line), None, "{line}");
        }
    }
}
