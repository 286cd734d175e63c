//! Codes, addresses and links, as people type and paste them.

use connect4::internals::session::online::{Address, Code, Invitation, InvitationError, Secret};

#[test]
fn a_code_reads_in_either_case_and_through_look_alikes() {
    for typed in ["K7QM2XPD", "k7qm 2xpd", " K7QM-2XPD\n", "k7qmzxpd"] {
        assert_eq!(typed.parse::<Code>().unwrap().spaced(), "K7QM 2XPD");
    }
    assert_eq!("K7QM2XP".parse::<Code>(), Err(InvitationError::CodeLength));
    assert_eq!("K7QM2XPDD".parse::<Code>(), Err(InvitationError::CodeLength));
    assert_eq!("K7QM2XPé".parse::<Code>(), Err(InvitationError::CodeCharacter('é')));
}

#[test]
fn no_code_holds_a_look_alike() {
    for bits in (0..2000_u64).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15)) {
        let code = Code::from_bits(bits);
        assert!(!code.as_str().contains(['0', 'O', '1', 'I', 'L', 'B', 'S', 'Z', 'U']), "{code}");
        assert_eq!(code.to_string().to_lowercase().parse(), Ok(code));
    }
}

#[test]
fn an_address_is_what_an_address_bar_holds_or_a_bare_host() {
    for (typed, socket) in [
        ("https://Example.org", "wss://example.org/ws"),
        ("example.org", "wss://example.org/ws"),
        ("example.org:443", "wss://example.org/ws"),
        ("https://example.org/games/c4/index.html?pos=4#K7QM2XPD", "wss://example.org/games/c4/ws"),
        ("192.168.1.5:4444", "ws://192.168.1.5:4444/ws"),
        ("ws://localhost:80/", "ws://localhost/ws"),
        ("kitchen.local", "ws://kitchen.local/ws"),
        ("[::1]:4444", "ws://[::1]:4444/ws"),
    ] {
        let address: Address = typed.parse().unwrap();
        assert_eq!(address.socket(), socket);
        assert_eq!(address.to_string().parse(), Ok(address));
    }
    let long = "a".repeat(5000);
    for typed in ["", "ftp://a.org", "http://", "a b", "http://me@a.org", "a.org:99999", "[", &long]
    {
        assert_eq!(typed.parse::<Address>(), Err(InvitationError::Address), "{typed}");
    }
}

#[test]
fn a_link_survives_the_message_that_it_came_in() {
    let usual = "example.org/c4".parse().unwrap();
    let room = Invitation::read("https://example.org/c4/#K7QM2XPD", None).unwrap();
    for typed in ["k7qm 2xpd", "Ｋ７ＱＭ　２ＸＰＤ。", "#K7QM2XPD"] {
        assert_eq!(Invitation::read(typed, Some(&usual)).as_ref(), Ok(&room), "{typed}");
    }
    for typed in [
        "<https://example.org/c4#k7qm2xpd>.",
        "example.org/c4/?x=1#K7QM%202XPD",
        "https://example.org/c4/#K7QM2XPD%E3%80%82",
    ] {
        assert_eq!(Invitation::read(typed, None).as_ref(), Ok(&room), "{typed}");
    }
    let by_links = "https://example.org/#post=K7QM2XPD&pos=4&colour1=red&colour2=blue&to=2";
    for link in ["https://example.org/c4/#K7QM2XPD", by_links] {
        let wide = link.chars().map(|c| char::from_u32(c as u32 + 0xfee0).unwrap()).collect();
        let sentences =
            ["Game #2: {} see you!", "来玩吧{}。好吗", "{}?fbclid=x", "Play:{}, ok?", "({})"];
        for message in
            sentences.map(|sentence| sentence.replace("{}", link)).into_iter().chain([wide])
        {
            assert_eq!(
                Invitation::read(&message, None),
                Ok(Invitation::read(link, None).unwrap()),
                "{message}"
            );
        }
        assert!(Invitation::is_meant_by(&format!("{link}?fbclid=x")));
    }
    assert_eq!(Invitation::read("K7QM2XPD", None), Err(InvitationError::NoServer));
    assert_eq!(Invitation::read("https://example.org/?pos=44", None), Err(InvitationError::NoCode));
    assert!(!Invitation::is_meant_by("https://example.org/#pos=44"));
}

#[test]
fn a_secret_does_not_show_in_debugging_output() {
    let secret = Secret::new(rand::random());
    assert_eq!(format!("{secret:?}"), "Secret(..)");
    assert_eq!(Secret::try_from(String::from(secret)), Ok(secret));
    assert!(Secret::try_from(format!("+{}", "1".repeat(31))).is_err());
}
