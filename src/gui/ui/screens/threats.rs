//! "Show threats": the setting, the marks that it puts on the board, and their key.

use bevy::{
    prelude::*,
    ui_widgets::{ValueChange, observe},
};

use super::help::topic;
use crate::{
    coach::{OpenThreat, Parity, Urgency, open_threats},
    gui::{
        art::ThreatIcon,
        rules::{Apply, Rules},
        theme::Paint,
        tween::{Shown, ThreatMark, Threats},
        ui::{
            UiStage, game_changed,
            lists::{HelpTopics, SettingsSections},
            readout::Role,
            typography::Type,
            widgets::*,
        },
    },
    session::{Aids, Colour, PlayCommand},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(entry::<SettingsSections, _>(55, setting))
        .add_observer(entry::<HelpTopics, _>(35, help))
        .add_systems(
            Update,
            (mark_threats, mark_choice).run_if(game_changed).in_set(UiStage::Show),
        );
}

#[derive(Clone, Copy, PartialEq)]
struct ShowsThreats(bool);

/// It belongs to the game and not to the device, because it counts as assistance.
fn setting() -> impl Bundle {
    let options =
        [(ShowsThreats(false), say!("threats-hide")), (ShowsThreats(true), say!("threats-show"))];
    let choose = |choice: On<ValueChange<ShowsThreats>>,
                  rules: Res<Rules>,
                  mut to_rules: MessageWriter<Apply>| {
        let aids = Aids { threats: choice.value.0, ..rules.series().aids() };
        to_rules.write(Apply::of(PlayCommand::SetAids(aids)));
    };
    let key = [
        (Parity::Odd, Urgency::Ready, say!("threats-ready")),
        (Parity::Odd, Urgency::Waiting, say!("threats-waiting")),
        (Parity::Even, Urgency::Waiting, say!("threats-rows")),
    ];
    let key = key.map(|(parity, urgency, words)| {
        let words = (rest(), children![text(Type::Small, Paint::Soft, words)]);
        (Role::Text, row(6.0), children![sample(parity, urgency), words])
    });
    let content = children![(segmented(options), observe(choose)), (column(0.0), each(key))];
    section(say!("threats-title"), (column(6.0), content))
}

fn help() -> impl Bundle {
    let samples = [(Parity::Odd, Urgency::Ready), (Parity::Even, Urgency::Waiting)];
    let picture = (row(0.0), each(samples.map(|(parity, urgency)| sample(parity, urgency))));
    topic(picture, say!("threats-title"), say!("threats-help"))
}

fn sample(row: Parity, urgency: Urgency) -> impl Bundle {
    (ThreatIcon { colour: Colour::Blue, row, urgency }, square(28.0))
}

fn mark_choice(rules: Res<Rules>, mut choices: Choices<ShowsThreats>) {
    choices.check(ShowsThreats(rules.series().aids().threats));
}

fn mark_threats(rules: Res<Rules>, shown: Res<Shown>, mut threats: ResMut<Threats>) {
    let open = if rules.shows_threats() { open_threats(&shown) } else { Vec::new() };
    let mark = |threat: OpenThreat| ThreatMark { cell: threat.gap, player: threat.owner };
    threats.set_if_neq(Threats(open.into_iter().map(mark).collect()));
}
