//! The sections that the moderator adds after the terms: roster, deal, and one of two endings.

use serde::{Deserialize, Serialize};

use crate::base::json;
use crate::base::keys::Signature;
use crate::base::secret::Secret;
use crate::base::text::{Note, Text};
use crate::protocol::beacon::{BeaconSignature, Round};
use crate::protocol::card::envelope::Envelope;
use crate::protocol::setup::Setup;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Roster {
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "json::some")]
    pub(crate) round: Option<Round>,
    pub(crate) signature: Signature,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Deal {
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "json::some")]
    pub(crate) beacon_signature: Option<BeaconSignature>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) envelopes: Vec<Envelope>,
    pub(crate) signature: Signature,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reveal {
    pub(crate) secret: Secret,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "json::some")]
    pub(crate) salt: Option<Secret>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "json::some_object")]
    pub(crate) setup: Option<Setup>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) roles: Vec<Text>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) draws: Vec<Vec<Text>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) notes: Vec<Note>,
    pub(crate) signature: Signature,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Void {
    pub(crate) secret: Secret,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "json::some")]
    pub(crate) salt: Option<Secret>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "json::some_object")]
    pub(crate) setup: Option<Setup>,
    pub(crate) reason: Text,
    pub(crate) signature: Signature,
}

/// What either ending makes public.
#[derive(Clone, Copy)]
pub(crate) struct Disclosure<'a> {
    pub(crate) secret: &'a Secret,
    /// A closed setup with its salt, when shown.
    pub(crate) opened: Option<(&'a Secret, &'a Setup)>,
}

impl<'a> Disclosure<'a> {
    fn new(secret: &'a Secret, salt: &'a Option<Secret>, setup: &'a Option<Setup>) -> Self {
        Self { secret, opened: salt.as_ref().zip(setup.as_ref()) }
    }
}

impl Reveal {
    pub(crate) fn disclosure(&self) -> Disclosure<'_> {
        Disclosure::new(&self.secret, &self.salt, &self.setup)
    }
}

impl Void {
    pub(crate) fn disclosure(&self) -> Disclosure<'_> {
        Disclosure::new(&self.secret, &self.salt, &self.setup)
    }
}
