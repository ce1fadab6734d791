//! LAN play and saves: on virtual time, over real QUIC on loopback, and through the binary.

mod absence;
mod commands;
mod cuts;
mod damage;
mod door;
mod evening;
#[path = "../harm/mod.rs"]
mod harm;
mod kills;
mod life;
mod lobby;
mod long_games;
#[cfg(target_os = "linux")]
mod networks;
mod padding;
mod party;
mod quic;
mod rude;
mod runes;
mod saves;
mod scenario;
mod sim;
mod specimen;
mod together;
mod twins;
mod waiting;
