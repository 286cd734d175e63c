//! Beside the editor's board: the tools, what is right or wrong, and where to go from here.

use bevy::{
    prelude::*,
    ui_widgets::{RadioGroup, ValueChange, observe},
};

use crate::{
    gui::{
        art::{DiscIcon, Icon},
        layout::{GAP, Layout, Room},
        rules::{Apply, Rules},
        theme::Paint,
        ui::{
            UiStage, game_changed,
            messages::{hint_card, unbroken},
            paint::{Fill, Look},
            readout::Caption,
            typography::Type,
            widgets::*,
        },
    },
    rules::Player,
    session::{
        Colour, Seats, SessionCommand,
        editor::{EditorCommand, Standing, Tool},
    },
    words::{self, boards, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_tools, show_verdict, show_question, check_next, show_ways)
            .chain()
            .run_if(game_changed)
            .in_set(UiStage::Show),
    );
}

#[derive(Component)]
struct Count(Player);

/// The answer to "Who moves next?".
#[derive(Clone, Copy, PartialEq)]
struct Next(Player);

pub(super) fn body(seats: &Seats) -> impl Bundle + use<> {
    let disc = |player| {
        let colour = seats.colour(player);
        (
            choice(Tool::Disc(player), Look::Card, Node { column_gap: px(GAP), ..centred() }),
            Caption(say!("editor-take-disc", colour = colour.name())),
            children![
                (DiscIcon(colour), square(32.0)),
                (Count(player), word(Type::Label, Paint::Ink, "0"))
            ],
        )
    };
    let eraser = (
        choice(Tool::Eraser, Look::Card, centred()),
        Caption(say!("editor-eraser")),
        children![icon(Icon::Eraser, Paint::Ink, 24.0)],
    );
    let take = observe(|chosen: On<ValueChange<Tool>>, mut to_rules: MessageWriter<Apply>| {
        to_rules.write(Apply::of(EditorCommand::Take(chosen.value)));
    });
    // The question goes on a line of its own where there is room for that.
    let verdict_and_question = (
        Node { flex_wrap: FlexWrap::Wrap, row_gap: px(GAP), ..row(GAP) },
        children![
            (
                Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..row(GAP) },
                Slot::<Option<Verdict>>::default()
            ),
            (column(0.0), Slot::<Option<Question>>::default(), QuestionBox),
        ],
    );
    children![
        (track(), take, children![disc(Player::One), disc(Player::Two), eraser]),
        verdict_and_question,
        hint_card(),
        spacer(),
        (button_row(), Slot::<Ways>::default()),
    ]
}

fn track() -> impl Bundle {
    (RadioGroup, rounded(even_row(0.0)), Fill(Paint::Surface))
}

fn show_tools(rules: Res<Rules>, mut tools: Choices<Tool>, mut counts: Query<(&Count, &mut Text)>) {
    let Some(editor) = rules.editor() else { return };
    tools.check(editor.tool());
    for (&Count(player), mut text) in &mut counts {
        text.set_if_neq(Text(editor.grid().count(player).to_string()));
    }
}

#[derive(PartialEq)]
struct Verdict {
    words: String,
    symbol: Icon,
    ink: Paint,
    room: Room,
}

fn show_verdict(rules: Res<Rules>, layout: Res<Layout>, mut slot: Showing<Option<Verdict>>) {
    let verdict = rules.editor().map(|editor| {
        let refusal = boards::refusal(editor);
        let (symbol, ink) = match editor.standing() {
            _ if refusal.is_some() => (Icon::Warning, Paint::Danger),
            Standing::ToMove(_) | Standing::EitherToMove(_) => (Icon::Tick, Paint::Success),
            Standing::Over(_) => (Icon::Trophy, Paint::Highlight),
            // On the way to a good board these come and go, so they are no alarm.
            _ => (Icon::Warning, Paint::Highlight),
        };
        let words = refusal.unwrap_or_else(|| boards::standing(editor, rules.seats()));
        Verdict { words, symbol, ink, room: layout.room() }
    });
    slot.show(verdict, |line, verdict| {
        let Some(Verdict { words, symbol, ink, room }) = verdict else { return };
        let kind = if *room == Room::Ample { Type::Body } else { Type::Small };
        let words = (Name::new("Standing"), prose(kind, Paint::Ink, unbroken(words)));
        line.spawn((square(28.0), children![icon(*symbol, *ink, 20.0)]));
        line.spawn((rest(), children![words]));
    });
}

#[derive(Component)]
struct QuestionBox;

#[derive(PartialEq)]
struct Question {
    colours: [Colour; 2],
    room: Room,
}

fn show_question(
    mut commands: Commands,
    rules: Res<Rules>,
    layout: Res<Layout>,
    slot: Single<(Entity, &mut Slot<Option<Question>>, &mut Node), With<QuestionBox>>,
) {
    let (entity, mut slot, node) = slot.into_inner();
    let is_open = rules.allows(&EditorCommand::SetNext(Player::One).into())
        && rules.editor().and_then(boards::refusal).is_none();
    let (colours, room) = (Player::BOTH.map(|player| rules.seats().colour(player)), layout.room());
    let width = if room == Room::Ample { percent(100) } else { px(108) };
    node.map_unchanged(|node| &mut node.width).set_if_neq(width);
    let question = is_open.then_some(Question { colours, room });
    slot.show(commands.entity(entity), question, |parent, question| {
        let Some(Question { colours, room }) = question else { return };
        let answer =
            observe(|chosen: On<ValueChange<Next>>, mut to_rules: MessageWriter<Apply>| {
                to_rules.write(Apply::of(EditorCommand::SetNext(chosen.value.0)));
            });
        parent.spawn((track(), answer)).with_children(|answers| {
            for (player, colour) in Player::BOTH.into_iter().zip(*colours) {
                let mut answer = answers.spawn((
                    choice(Next(player), Look::Flat, Node { column_gap: px(GAP), ..centred() }),
                    Caption(say!("editor-to-move", colour = colour.name())),
                    children![(DiscIcon(colour), square(24.0))],
                ));
                if *room == Room::Ample {
                    answer.with_child(word(Type::Label, Paint::Ink, words::colour(colour)));
                }
            }
        });
    });
}

fn check_next(rules: Res<Rules>, mut answers: Choices<Next>) {
    answers.check(Next(rules.game().to_move()));
}

#[derive(PartialEq)]
struct Ways {
    can_review: bool,
    can_play: bool,
}

fn show_ways(rules: Res<Rules>, mut row: Showing<Ways>) {
    let [can_review, can_play] =
        [EditorCommand::Review, EditorCommand::Play].map(|command| rules.allows(&command.into()));
    let ways = Ways { can_review, can_play: can_play || !can_review };
    row.show(ways, |row, &Ways { can_review, can_play }| {
        if can_play {
            let best_move = word_button(Look::Accent, say!("editor-best-move"));
            row.spawn((best_move, does(SessionCommand::Hint)));
            row.spawn((word_button(Look::Card, say!("editor-play")), does(EditorCommand::Play)));
        }
        if can_review {
            let look = if can_play { Look::Card } else { Look::Accent };
            row.spawn((word_button(look, say!("editor-review")), does(EditorCommand::Review)));
        }
    });
}
