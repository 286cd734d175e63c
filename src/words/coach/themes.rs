//! What the puzzles' themes are called, and what they teach.

use crate::coach::puzzles::Theme;

pub fn theme_title(theme: Theme) -> &'static str {
    match theme {
        Theme::Four => "Make four",
        Theme::OpenThree => "Open three",
        Theme::Fork => "Fork",
        Theme::Stack => "Stacked threats",
        Theme::Chain => "Chain of threats",
        Theme::Trap => "Trap",
        Theme::OddThreat => "Odd rows",
        Theme::EvenThreat => "Even rows",
    }
}

pub fn theme_lesson(theme: Theme) -> &'static str {
    match theme {
        Theme::Four => {
            "Three of your discs and a gap make a threat. Look across, up and along both diagonals, and fill the gap."
        }
        Theme::OpenThree => {
            "Make three side by side, with room to play at both ends. Only one end can be blocked."
        }
        Theme::Fork => {
            "Find the disc that makes two threats at once. Only one of them can be blocked."
        }
        Theme::Stack => {
            "Get two threats in one column, one on top of the other. Blocking the lower one opens the upper one."
        }
        Theme::Chain => {
            "A threat must be blocked, so you choose where the next disc goes. Keep threatening until you have two at once."
        }
        Theme::Trap => {
            "Not every winning move is a threat. Look for one that prepares two threats, whatever the answer."
        }
        Theme::OddThreat => {
            "Make a threat in row 3 or 5, then wait. As the board fills, it usually wins for the player who started."
        }
        Theme::EvenThreat => {
            "Make a threat in row 2, 4 or 6, then wait. As the board fills, it usually wins for the player who went second."
        }
    }
}
