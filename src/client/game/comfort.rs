/// Choices that belong to this screen rather than to the game's rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Comfort {
    pub sharing: Sharing,
    /// Leaves walls and footprints off the mortals' maps.
    pub from_memory: bool,
}

/// How several people at one computer keep their secrets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sharing {
    /// A cover comes before each player's own map.
    #[default]
    Pass,
    /// Steps are typed blind on the public board.
    Sofa,
    /// The mortals share one map.
    Open,
}
