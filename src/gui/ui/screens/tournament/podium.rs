//! The first three places, when the tournament is over.

use bevy::prelude::*;

use super::view;
use crate::{
    gui::{
        art::Icon,
        layout::{GAP, Layout, Shape},
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage,
            paint::{Fill, Look},
            readout::{Caption, Role},
            screens::history::HISTORY,
            typography::Type,
            widgets::*,
        },
    },
    session::online::Phase,
    words::{self, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_podium.in_set(UiStage::Show));
}

pub fn podium() -> impl Bundle {
    (Name::new("Podium"), column(GAP), Slot::<Podium>::default())
}

#[derive(PartialEq)]
struct Podium {
    /// The names on each step, from the first place to the third. A tie shares a step.
    steps: Option<[Vec<String>; 3]>,
    shape: Shape,
    has_played: bool,
}

fn show_podium(rules: Res<Rules>, layout: Res<Layout>, mut slot: Showing<Podium>) {
    let Some(view) = view(&rules) else { return };
    let tournament = &view.tournament;
    let steps = (tournament.phase == Phase::Over && !tournament.rounds.is_empty()).then(|| {
        [1, 2, 3].map(|place| {
            let here =
                tournament.standings().into_iter().filter(|standing| standing.place == place);
            here.map(|standing| words::tournament::name(tournament, standing.player)).collect()
        })
    });
    slot.show(
        Podium { steps, shape: layout.shape, has_played: view.you.player.is_some() },
        |parent, podium| {
            let Some(steps) = &podium.steps else { return };
            let node = Node {
                align_items: AlignItems::End,
                margin: UiRect::top(px(GAP)),
                ..even_row(GAP)
            };
            parent.spawn((node, Appears)).with_children(|row| {
                for place in [2, 1, 3] {
                    spawn_step(row.spawn_empty(), place, &steps[place - 1], podium.shape);
                }
            });
            if podium.has_played {
                let review = button(Look::Plain, Icon::Eye, say!("tournament-review"));
                parent.spawn((button_row(), children![(review, opens(HISTORY))]));
            }
        },
    );
}

fn spawn_step(mut step: EntityCommands, place: usize, names: &[String], shape: Shape) {
    let (unit, kind) =
        if shape == Shape::Wide { (80.0, Type::Display) } else { (28.0, Type::Heading) };
    let (ground, ink) =
        if place == 1 { (Paint::Accent, Paint::OnAccent) } else { (Paint::Button, Paint::Ink) };
    step.insert(Node { align_items: AlignItems::Center, min_width: px(0), ..column(4.0) });
    if !names.is_empty() {
        step.insert((
            Role::Text,
            Caption(say!("tournament-step", place = place, names = words::list(names))),
        ));
    }
    step.with_children(|step| {
        if place == 1 {
            step.spawn(icon(Icon::Trophy, Paint::Highlight, 1.4 * unit));
        }
        for name in names {
            step.spawn(line(JustifyContent::Center, kind, Paint::Ink, name));
        }
        let block =
            Node { width: percent(100), height: px(unit * (4.7 - place as f32)), ..centred() };
        step.spawn((
            rounded(block),
            Fill(ground),
            children![word(Type::Display, ink, place.to_string())],
        ));
    });
}
