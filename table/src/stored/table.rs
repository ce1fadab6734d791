//! A saved table, and what a host and a guest keep to find each other again.

use std::net::{IpAddr, SocketAddr};
use std::ops::Not;

use hex::FromHex;
use rules::{Briefing, Round, SeatId, Seed};
use serde::{Deserialize, Serialize};

use super::envelope::{Flaw, Format, holds, impossible, pack, unpack, word};
use super::evening::EveningV2;
use super::game::{AddedRoundV2, EdgeV1, GameV2};
use super::save::{Save, Station, TableId};
use super::setup::SetupV2;
use crate::host::{LanOptions, Reservation, Snapshot, Spare};
use crate::key;
use crate::local::{Attempt, Notes, PencilMark, ScreenOptions};
use crate::profile::PersonId;
use crate::protocol::{Evening, GameNumber, Identity, Occupant, Score, Timer, Token};

#[derive(Serialize, Deserialize)]
pub struct SaveV2 {
    table: u64,
    setup: SetupV2,
    first_seed: Option<String>,
    #[serde(default)]
    seed_was_given: bool,
    games: u32,
    score: Vec<u32>,
    /// Left out while it follows from the score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    evening: Option<EveningV2>,
    game: Option<GameV2>,
    /// Each round and seat in which the timer ran out. Without it, the game plays just the same.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    timed_out: Vec<(u32, u8)>,
    notes: NotesV1,
    lan: Option<LanV1>,
}

impl Format for SaveV2 {
    const KIND: &str = "save";
    const VERSION: u32 = 3;

    fn add(&mut self, addition: &[u8]) -> Result<(), Flaw> {
        let added: AddedRoundV2 = serde_json::from_slice(addition).map_err(|_| Flaw::Damaged)?;
        let timed_out = added.timed_out.iter().map(|&seat| (added.number, seat));
        self.timed_out.extend(timed_out);
        self.game.as_mut().ok_or(Flaw::Damaged)?.add(added)
    }
}

#[derive(Serialize, Deserialize)]
struct LanV1 {
    bind: String,
    announce: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    web: Option<SocketAddr>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    public_url: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    proxy: Option<IpAddr>,
    /// How many empty seats the game left out, and the one that it lent to a bot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    spare: Option<(u8, Option<u8>)>,
    identity: IdentityV1,
    password: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    code: Option<String>,
    timer: Option<u16>,
    last_game: Option<u32>,
    guests: Vec<GuestV1>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sent_away: Vec<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    headless: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    paused: bool,
}

#[derive(Serialize, Deserialize)]
struct GuestV1 {
    token: String,
    seats: Vec<u8>,
    /// Left out for a browser at a table with phones, and for a computer at any other.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    phone: Option<bool>,
    #[serde(default, skip_serializing_if = "Not::not")]
    newcomer: bool,
}

impl From<&Save> for SaveV2 {
    fn from(save: &Save) -> Self {
        let table = &save.table;
        let has_page = save.station.iter().any(|station| station.web.is_some());
        let guest = |reservation: &Reservation| GuestV1 {
            token: hex::encode(reservation.token.0),
            seats: reservation.seats.iter().map(|seat| seat.0).collect(),
            phone: Some(reservation.phone).filter(|&phone| phone != has_page),
            newcomer: !reservation.trusted,
        };
        let lan = |(station, lan_options): (&Station, &LanOptions)| LanV1 {
            bind: station.bind.to_string(),
            announce: station.announce,
            web: station.web,
            public_url: station.public_url.clone(),
            proxy: station.proxy,
            spare: Some(table.spare)
                .filter(|&spare| spare != Spare::default())
                .map(|spare| (spare.dropped, spare.lent.map(|seat| seat.0))),
            identity: (&station.identity).into(),
            password: lan_options.password.clone(),
            code: lan_options.code.map(|code| code.to_string()),
            timer: lan_options.timer.map(u16::from),
            last_game: lan_options.last_game.map(|game| game.0),
            guests: table.reservations.iter().map(guest).collect(),
            sent_away: table.sent_away.iter().map(|t| hex::encode(t.0)).collect(),
            headless: lan_options.headless,
            paused: table.paused,
        };
        Self {
            table: save.id.0,
            setup: (&table.setup).into(),
            first_seed: table.seed.as_ref().map(Seed::to_string),
            seed_was_given: table.seed_was_given,
            games: table.number.0,
            score: table.score.0.clone(),
            evening: (table.evening != Evening::from_wins(table.setup.players(), &table.score))
                .then(|| (&table.evening).into()),
            game: table.game.as_ref().map(GameV2::from),
            timed_out: Vec::from_iter(
                table
                    .timed_out
                    .iter()
                    .map(|(round, seat)| (round.0, seat.0)),
            ),
            notes: (&save.notes).into(),
            lan: save
                .station
                .as_ref()
                .zip(table.lan_options.as_ref())
                .map(lan),
        }
    }
}

impl SaveV2 {
    pub fn open(self) -> Result<Save, Flaw> {
        let mut setup = self.setup.open()?;
        let game = self.game.map(|game| game.open(&mut setup.rules));
        let game = game.transpose()?;
        if self.score.len() != setup.players().len() {
            return Err(holds(key!("store-holds-score")));
        }
        let score = Score(self.score);
        let evening = match self.evening {
            Some(evening) => evening.open()?,
            None => Evening::from_wins(setup.players(), &score),
        };
        let timed_out = self.timed_out.into_iter();
        let mut save = Save {
            id: TableId(self.table),
            notes: self.notes.open(game.as_ref().map(|g| &g.public().briefing)),
            table: Snapshot {
                seed: self.first_seed.as_deref().map(Seed::from),
                seed_was_given: self.seed_was_given,
                number: GameNumber(self.games),
                score,
                evening,
                setup,
                game,
                timed_out: Vec::from_iter(
                    timed_out.map(|(round, seat)| (Round(round), SeatId(seat))),
                ),
                lan_options: None,
                reservations: Vec::new(),
                sent_away: Vec::new(),
                spare: Spare::default(),
                paused: false,
            },
            station: None,
        };
        if let Some(lan) = self.lan {
            lan.add_to(&mut save)?;
        }
        Ok(save)
    }
}

impl LanV1 {
    fn add_to(self, save: &mut Save) -> Result<(), Flaw> {
        let token = |digits: String| FromHex::from_hex(digits).map(Token).map_err(impossible);
        let mut free = save.table.setup.seats_of(&Occupant::Guest);
        for guest in self.guests {
            let (seats, rest): (Vec<_>, _) = free.iter().partition(|s| guest.seats.contains(&s.0));
            if seats.is_empty() || seats.len() != guest.seats.len() {
                return Err(holds(key!("store-holds-guest")));
            }
            free = rest;
            save.table.reservations.push(Reservation {
                token: token(guest.token)?,
                seats,
                phone: guest.phone.unwrap_or(self.web.is_some()),
                trusted: !guest.newcomer,
            });
        }
        save.table.sent_away = self
            .sent_away
            .into_iter()
            .map(token)
            .collect::<Result<_, _>>()?;
        save.table.paused = self.paused && save.table.is_under_way();
        if let Some((dropped, lent)) = self.spare {
            let lent = lent.map(SeatId);
            save.table.spare = Spare { dropped, lent };
        }
        let code = self.code.as_deref().map(str::parse).transpose();
        let timer = self.timer.map(Timer::try_from).transpose();
        save.table.lan_options = Some(LanOptions {
            password: self.password,
            code: code.map_err(impossible)?,
            timer: timer.map_err(impossible)?,
            headless: self.headless,
            phones: self.web.is_some(),
            last_game: self.last_game.map(GameNumber),
        });
        save.station = Some(Station {
            web: self.web,
            public_url: self.public_url,
            proxy: self.proxy,
            bind: self.bind.parse().map_err(impossible)?,
            announce: self.announce,
            identity: self.identity.open()?,
        });
        Ok(())
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct NotesV1 {
    sharing: String,
    from_memory: bool,
    #[serde(default)]
    hinted: bool,
    marks: Vec<MarkV1>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    assisted: Vec<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    attempt: Option<AttemptV1>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    begun_by: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct AttemptV1 {
    person: String,
    challenge: String,
}

#[derive(Serialize, Deserialize)]
struct MarkV1 {
    seat: Option<u8>,
    edge: EdgeV1,
    wall: bool,
}

impl From<&Notes> for NotesV1 {
    fn from(notes: &Notes) -> Self {
        let mark = |mark: &PencilMark| MarkV1 {
            seat: mark.seat.map(|seat| seat.0),
            edge: mark.edge.into(),
            wall: mark.wall,
        };
        Self {
            sharing: notes.screen_options.sharing.to_string(),
            from_memory: notes.screen_options.from_memory,
            hinted: notes.hinted,
            marks: notes.marks.iter().map(mark).collect(),
            assisted: notes.assisted.iter().map(|seat| seat.0).collect(),
            attempt: notes.attempt.as_ref().map(|attempt| AttemptV1 {
                person: attempt.person.to_string(),
                challenge: attempt.challenge.clone(),
            }),
            begun_by: notes.begun_by.as_ref().map(PersonId::to_string),
        }
    }
}

impl NotesV1 {
    /// Leaves out what does not fit the game, since no game is worth refusing for a pencil mark.
    pub fn open(&self, game: Option<&Briefing>) -> Notes {
        let mark = |mark: &MarkV1| {
            let seated = |game: &&Briefing| mark.seat < Some(game.rules.seats.count() as u8);
            let game = game.filter(seated)?;
            Some(PencilMark {
                seat: mark.seat.map(SeatId),
                edge: mark.edge.open(game.board.size).ok()?,
                wall: mark.wall,
            })
        };
        Notes {
            screen_options: ScreenOptions {
                sharing: word(&self.sharing).unwrap_or_default(),
                from_memory: self.from_memory,
            },
            hinted: self.hinted,
            marks: self.marks.iter().filter_map(mark).collect(),
            assisted: self.assisted.iter().copied().map(SeatId).collect(),
            attempt: self.attempt.as_ref().map(|attempt| Attempt {
                person: PersonId(attempt.person.clone()),
                challenge: attempt.challenge.clone(),
            }),
            begun_by: self.begun_by.clone().map(PersonId),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct IdentityV1 {
    certificate: String,
    key: String,
}

impl Format for IdentityV1 {
    const KIND: &str = "identity";
    const VERSION: u32 = 1;
}

impl From<&Identity> for IdentityV1 {
    fn from(identity: &Identity) -> Self {
        Self {
            certificate: hex::encode(&identity.certificate),
            key: hex::encode(&identity.key),
        }
    }
}

impl IdentityV1 {
    pub fn open(self) -> Result<Identity, Flaw> {
        Ok(Identity {
            certificate: hex::decode(self.certificate).map_err(impossible)?,
            key: hex::decode(self.key).map_err(impossible)?,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct TicketV1 {
    pub host: String,
    pub names: Vec<String>,
    token: String,
    pub invite: String,
    /// The number of the game under way.
    pub game: Option<u32>,
    pub notes: NotesV1,
}

impl Format for TicketV1 {
    const KIND: &str = "ticket";
    const VERSION: u32 = 1;
}

impl TicketV1 {
    pub fn new(host: String, names: Vec<String>, token: Token) -> Self {
        Self {
            host,
            names,
            token: hex::encode(token.0),
            invite: String::new(),
            game: None,
            notes: NotesV1::default(),
        }
    }

    /// Release 0.1.0 stored every address before the fingerprint, with commas between them.
    pub fn migrated(mut self) -> Self {
        let parts = self.invite.split_once(',');
        if let Some((first, (others, fingerprint))) =
            parts.and_then(|(first, rest)| Some((first, rest.split_once('/')?)))
        {
            let others = others.replace(['[', ']'], "").replace(',', "/");
            self.invite = format!("{first}/{fingerprint}/{others}/");
        }
        self
    }

    pub fn token(&self) -> Option<Token> {
        FromHex::from_hex(&self.token).ok().map(Token)
    }
}

impl Save {
    pub fn to_bytes(&self) -> Vec<u8> {
        pack(&SaveV2::from(self))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Flaw> {
        unpack::<SaveV2>(bytes)?.open()
    }
}
