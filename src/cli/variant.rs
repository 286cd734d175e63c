//! The flags that choose a board and its rules.

use clap::Args;

use crate::rules::{Variant, VariantError};

#[derive(Args, Clone, Copy, Debug, Default)]
pub struct VariantArguments {
    /// Columns by rows, such as 9x7, each from 4 to 10; or little, classic, popout, big, wide or
    /// five [default: 7x6]
    #[arg(long, value_name = "SIZE")]
    board: Option<Variant>,
    /// How many discs in a line win: 3, 4 or 5 [default: 4]
    #[arg(long, value_name = "N")]
    connect: Option<usize>,
    /// A player may pull one of their own discs out of the bottom row
    #[arg(long)]
    popout: bool,
    /// A fair start: the second player may take the first disc
    #[arg(long)]
    swap: bool,
}

impl VariantArguments {
    /// What the flags ask for. Whatever they leave out is classic.
    pub fn variant(self) -> Result<Variant, VariantError> {
        let board = self.board.unwrap_or_default();
        Ok((board.with_connect(self.connect.unwrap_or(board.connect()))?)
            .with_popout(self.popout || board.has_popout())
            .with_swap(self.swap || board.has_swap()))
    }

    /// The same, or `None` if no flag was given.
    pub fn given(self) -> Result<Option<Variant>, VariantError> {
        let is_given = self.board.is_some() || self.connect.is_some() || self.popout || self.swap;
        is_given.then(|| self.variant()).transpose()
    }
}
