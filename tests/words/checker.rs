//! The check finds each kind of fault, in a small file that has only that one.

use connect4::internals::words::check::check;

const HEADER: &str = "
language-name = Name
language-direction = ltr
language-fonts = Noto Sans
language-yes = yes
language-no = no
terminal-disc = { $colour ->
   *[blue] B
    [green] G
    [red] R
    [purple] P
    [orange] O
    [white] W
}
";

const ENGLISH: &str = "
start = You can run `connect4 play` here.
moves = { $count } moves
threat = { $who ->
    [you] You threaten.
    [blue] Blue threatens.
   *[other] Someone threatens.
}
";

const RUSSIAN: &str = "
start = Запустите `connect4 play`.
moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
threat = Угроза { whose }.
whose = { $who ->
    [you] от вас
    [blue] от синих
   *[other] от кого-то
}
";

fn faults(right: &str, wrong: &str) -> String {
    let text = format!("### No native speaker has checked this.\n{HEADER}{RUSSIAN}");
    assert!(text.contains(right));
    check("ru", &text.replace(right, wrong), &format!("{HEADER}{ENGLISH}")).faults.join("\n")
}

#[test]
fn a_translation_may_add_plurals_and_helpers() {
    assert_eq!(faults("*[many]", "*[many]"), "");
    assert_eq!(faults("*[many]", "*[other]"), "");
}

#[test]
fn each_fault_is_named() {
    for (right, wrong, fault) in [
        ("start = Запустите `connect4 play`.", "", "start: is missing"),
        ("Запустите", "{ Запустите", "line 17: "),
        ("threat =", "moves = 1\nthreat =", "\"moves\""),
        ("Угроза { whose }", "Угроза { $name } { whose }", "threat: there is no $name"),
        ("{ $count } ход", "ход", "moves: $count is never shown"),
        ("{ whose }", "{ whos }", "Unknown message: whos"),
        ("{ whose }", "{ whose } { -term }", "Unknown term: -term"),
        ("от вас", "{ threat }", "threat: Resolver error: Cyclical"),
        ("Угроза { whose }", "Угроза", "whose: is not in the English"),
        ("[you]", "[vy]", "threat: $who is never [vy]"),
        ("    [you] от вас\n", "", "threat: $who needs [you]"),
        ("    [few] { $count } хода\n", "", "moves: $count needs [few]"),
        ("[few]", "[two]", "no number is [two]"),
        ("    [red] R\n", "", "terminal-disc: $colour needs [red]"),
        ("[red] R", "[red] G", "six different narrow letters"),
        ("[red] R", "[red] 赤", "six different narrow letters"),
        ("`connect4 play`", "`connect4 игра`", "connect4 play is typed"),
        ("Запустите `connect4 play`.", "You can run `connect4 play` here.", "still in English"),
        ("= ltr", "= down", "must be ltr or rtl"),
        ("= Name", "=\n    Name", "language-name: must be one line"),
        ("language-yes = yes", "language-yes = n", "also means no"),
        ("native speaker", "one", "whether a native speaker"),
    ] {
        let found = faults(right, wrong);
        assert!(found.contains(fault), "{wrong}: {found}");
    }
}
