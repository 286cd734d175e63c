//! Beside the editor's board: the tools, what is right or wrong, and where to go from here.

use bevy::{
    prelude::*,
    ui_widgets::{RadioGroup, ValueChange, observe},
};

use crate::{
    gui::{
        art::{DiscIcon, Icon},
        layout::{GAP, Layout, Space},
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
        editor::{BoardStatus, EditorCommand, Tool},
    },
    words::{self, boards, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_tools, make_room_for_hint, show_verdict, show_question, check_next, show_actions)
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
        (VerdictRow, Node { flex_wrap: FlexWrap::Wrap, row_gap: px(GAP), ..row(GAP) }),
        children![
            (
                Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..row(GAP) },
                Slot::<Option<Verdict>>::default()
            ),
            (column(0.0), Slot::<Option<Question>>::default(), QuestionBox),
        ],
    );
    // On a small phone it is the words that scroll, so that the buttons stay in sight.
    let words = Node { flex_grow: 1.0, flex_shrink: 1.0, min_height: px(48), ..column(0.0) };
    children![
        (track(), take, children![disc(Player::One), disc(Player::Two), eraser]),
        (words, children![scrolling(children![verdict_and_question, hint_card()])]),
        (button_row(), Slot::<Actions>::default()),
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

#[derive(Component)]
struct VerdictRow;

/// A small phone has room for the verdict or for the best move, which implies it.
fn make_room_for_hint(
    rules: Res<Rules>,
    layout: Res<Layout>,
    mut row: Single<&mut Node, With<VerdictRow>>,
) {
    set_shown(&mut row, layout.space() == Space::Ample || words::hint(&rules).is_none());
}

#[derive(PartialEq)]
struct Verdict {
    words: String,
    symbol: Icon,
    ink: Paint,
    space: Space,
}

fn show_verdict(rules: Res<Rules>, layout: Res<Layout>, mut slot: Showing<Option<Verdict>>) {
    let verdict = rules.editor().map(|editor| {
        let refusal = boards::refusal(editor);
        let (symbol, ink) = match editor.standing() {
            _ if refusal.is_some() => (Icon::Warning, Paint::Danger),
            BoardStatus::ToMove(_) | BoardStatus::EitherToMove(_) => (Icon::Tick, Paint::Success),
            BoardStatus::Over(_) => (Icon::Trophy, Paint::Highlight),
            // On the way to a good board these come and go, so they are no alarm.
            _ => (Icon::Warning, Paint::Highlight),
        };
        let words = refusal.unwrap_or_else(|| boards::standing(editor, rules.seats()));
        Verdict { words, symbol, ink, space: layout.space() }
    });
    slot.show(verdict, |line, verdict| {
        let Some(Verdict { words, symbol, ink, space }) = verdict else { return };
        let kind = if *space == Space::Ample { Type::Body } else { Type::Small };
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
    space: Space,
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
    let (colours, space) =
        (Player::BOTH.map(|player| rules.seats().colour(player)), layout.space());
    let width = if space == Space::Ample { percent(100) } else { px(108) };
    node.map_unchanged(|node| &mut node.width).set_if_neq(width);
    let question = is_open.then_some(Question { colours, space });
    slot.show(commands.entity(entity), question, |parent, question| {
        let Some(Question { colours, space }) = question else { return };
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
                if *space == Space::Ample {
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
struct Actions {
    can_review: bool,
    can_play: bool,
}

fn show_actions(rules: Res<Rules>, mut row: Showing<Actions>) {
    let [can_review, can_play] =
        [EditorCommand::Review, EditorCommand::Play].map(|command| rules.allows(&command.into()));
    let actions = Actions { can_review, can_play: can_play || !can_review };
    row.show(actions, |row, &Actions { can_review, can_play }| {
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
