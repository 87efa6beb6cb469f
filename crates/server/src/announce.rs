//! Telling the operator where the server can be reached.

use std::net::{IpAddr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::cli::print;

pub(crate) fn announce(address: SocketAddr, has_site: bool) {
    print(format_args!("listening on http://{address}"));
    let Some(shared) = shared_address(address) else {
        let local =
            if address.ip().is_unspecified() { ([127, 0, 0, 1], address.port()).into() } else { address };
        if has_site {
            print(format_args!("Open http://{local}/ in a browser. Ctrl+C stops the server."));
        }
        return print(format_args!(
            "Only this machine can reach it. --listen 0.0.0.0:{} lets others in.",
            address.port()
        ));
    };
    let url = format!("http://{shared}/");
    print(format_args!("Other devices reach it at {url} and Ctrl+C stops it."));
    if let Some(code) = QrCode::new(&url).ok().filter(|_| has_site) {
        // Terminals mostly draw light on dark.
        print(code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build());
    }
}

/// The address that a phone on the same network would use.
fn shared_address(listening: SocketAddr) -> Option<SocketAddr> {
    let ip = listening.ip();
    if !ip.is_unspecified() {
        return (!ip.is_loopback()).then_some(listening);
    }
    let own = if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    // Home networks are 192.168, and the bridges of containers are 172.
    let likeliest = own.min_by_key(|ip| (ip.octets()[0] != 192, ip.octets()[0] == 172))?;
    Some((likeliest, listening.port()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_address_that_phones_can_reach_is_shared() {
        let shared = |text: &str| shared_address(text.parse().unwrap()).map(|address| address.to_string());
        assert_eq!(shared("127.0.0.1:80"), None);
        assert_eq!(shared("[::1]:80"), None);
        assert_eq!(shared("192.0.2.7:80").as_deref(), Some("192.0.2.7:80"));
    }
}
