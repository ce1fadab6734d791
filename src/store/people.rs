//! The one file that holds every person's profile, and the files that carry one elsewhere.

use std::path::{Path, PathBuf};

use table::profile::{Change, People, Profile};
use table::stored::before_profiles::{BeforeProfiles, DiaryV1, ProgressV1, RatingsV1};
use table::stored::{Flaw, PeopleV1, ProfileV1, RushV1, Unreadable};
use table::{key, say};

use super::disk::{self, Lock};
use super::{Home, Unwritable, file};

const MAX_PROFILE_BYTES: u64 = 8_000_000;

/// Why changes could not be stored. The file is as it was.
#[derive(Debug, thiserror::Error)]
pub enum NotKept {
    #[error(transparent)]
    Unreadable(#[from] Unreadable),
    #[error(transparent)]
    Unwritable(#[from] Unwritable),
    #[error("{}", say!("store-busy", path = _0.display().to_string()))]
    Busy(PathBuf),
}

/// The people as they are stored, and any damaged file that had to be passed over for that.
pub struct StoredPeople {
    pub people: People,
    pub damage: Option<Unreadable>,
    /// Whether their own file was missing or damaged, so that this is only what older ones hold.
    pub is_fallback: bool,
}

/// Whether the file may well be sound, so that nothing must take its place.
fn may_be_sound(why: &Unreadable) -> bool {
    matches!(why.flaw, Flaw::Newer(_) | Flaw::Io(_))
}

impl Home {
    pub fn people(&self) -> Result<StoredPeople, Unreadable> {
        let path = self.within("people");
        let stored = file::read::<PeopleV1>(&path);
        match stored.and_then(|stored| stored.open().map_err(|flaw| flaw.at(&path))) {
            Ok(people) => Ok(StoredPeople {
                people,
                damage: None,
                is_fallback: false,
            }),
            Err(why) if may_be_sound(&why) => Err(why),
            Err(why) => {
                let mut stored = self.people_before_profiles()?;
                stored.damage = Some(why)
                    .filter(|why| why.flaw != Flaw::Missing)
                    .or(stored.damage);
                Ok(stored)
            }
        }
    }

    fn people_before_profiles(&self) -> Result<StoredPeople, Unreadable> {
        let (mut people, mut damage) = (People::default(), None);
        for file in [
            self.read_old::<ProgressV1>(),
            self.read_old::<DiaryV1>(),
            self.read_old::<RatingsV1>(),
            self.read_old::<RushV1>(),
        ] {
            match file {
                Ok(changes) => changes.into_iter().for_each(|change| people.apply(change)),
                Err(why) if why.flaw == Flaw::Missing => {}
                Err(why) if may_be_sound(&why) => return Err(why),
                Err(why) => damage = Some(why),
            }
        }
        Ok(StoredPeople {
            people,
            damage,
            is_fallback: true,
        })
    }

    fn read_old<F: BeforeProfiles>(&self) -> Result<Vec<Change>, Unreadable> {
        let path = self.within(F::KIND);
        file::read::<F>(&path)?
            .changes()
            .map_err(|flaw| flaw.at(&path))
    }

    /// Applies the changes to what is stored now, all of them or none. If the file is gone or
    /// damaged, it is made again from `held`. A damaged one is set aside.
    pub fn change_people(
        &self,
        changes: &[Change],
        held: Option<&People>,
    ) -> Result<StoredPeople, NotKept> {
        let path = self.within("people");
        let _lock = Lock::wait_for(&path.with_added_extension("lock"))
            .map_err(|_| NotKept::Busy(path.clone()))?;
        let mut stored = self.people()?;
        let before = stored.people.clone();
        if let Some(held) = held.filter(|_| stored.is_fallback) {
            stored.people = held.clone();
        }
        changes
            .iter()
            .for_each(|change| stored.people.apply(change.clone()));
        if stored.people != before {
            if stored.damage.as_ref().is_some_and(|why| why.path == path) {
                file::set_aside(&path)?;
            }
            disk::clear_drafts(&path);
            file::write(&path, &PeopleV1::from(&stored.people))?;
        }
        Ok(stored)
    }

    /// Where profiles are exported to.
    pub fn exports(&self) -> PathBuf {
        self.within("exports")
    }
}

pub fn export_profile(profile: &Profile, path: &Path) -> Result<(), Unwritable> {
    file::write(path, &ProfileV1::from(profile))
}

pub fn import_profile(path: &Path) -> Result<Profile, Unreadable> {
    if path
        .metadata()
        .is_ok_and(|file| file.len() > MAX_PROFILE_BYTES)
    {
        return Err(Flaw::Impossible(key!("store-holds-too-much").into()).at(path));
    }
    file::read::<ProfileV1>(path)?
        .open()
        .map_err(|flaw| flaw.at(path))
}
