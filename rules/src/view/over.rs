use super::PublicView;

impl PublicView {
    /// Whether the last round has been played. Who won may still be a secret.
    pub fn is_over(&self) -> bool {
        let (rules, board) = (&self.briefing.rules, &self.briefing.board);
        let devil = rules.seats.devil();
        self.turn.round > rules.last_round(board.size)
            || self.turn.racers().any(|(_, pawn)| board.is_exit(pawn.cell))
            || self.turn.racers().all(|(seat, _)| Some(seat) == devil)
    }
}
