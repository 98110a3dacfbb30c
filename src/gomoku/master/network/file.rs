//! The file of one rule's weights: a header, the rule's number, every view's parameters as
//! little-endian `i16`, and a checksum. Such files may be joined end to end.

use serde::Serialize;

use super::layout::{view, view_length, views};
use crate::gomoku::rules::{Colour, Rule};

/// Its last byte is the version, which changes with the layout.
const HEADER: &[u8; 8] = b"FiveNet\x03";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum WeightsError {
    #[error("these bytes are not the weights of this version of Fivefold")]
    WrongWeights,
    #[error("the weights are cut short or damaged: {length} bytes, of {expected}")]
    DamagedWeights { length: usize, expected: usize },
}

/// The parameters of one rule's network, view after view.
pub struct Weights {
    rule: Rule,
    parameters: Vec<i16>,
}

impl Weights {
    /// Reads the weights at the start of `bytes`, and moves that past them.
    pub fn read(bytes: &mut &[u8]) -> Result<Self, WeightsError> {
        let body = bytes.strip_prefix(HEADER).ok_or(WeightsError::WrongWeights)?;
        let rules = [Rule::Freestyle, Rule::Standard, Rule::Renju];
        let rule = rules[body.first().map_or(0, |&number| usize::from(number) % rules.len())];
        let count = views(rule) * view_length(rule);
        let expected = HEADER.len() + 1 + 2 * count + 4;
        let damaged = WeightsError::DamagedWeights { length: bytes.len().min(expected), expected };
        let (own, rest) = bytes.split_at_checked(expected).ok_or(damaged.clone())?;
        let pairs = &own[HEADER.len() + 1..].as_chunks().0[..count];
        let weights = Self::new(rule, pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect());
        *bytes = rest;
        if weights.to_bytes() == own { Ok(weights) } else { Err(damaged) }
    }

    pub fn new(rule: Rule, parameters: Vec<i16>) -> Self {
        assert_eq!(parameters.len(), views(rule) * view_length(rule));
        Self { rule, parameters }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [HEADER.as_slice(), &[self.rule as u8]].concat();
        bytes.extend(self.parameters.iter().flat_map(|parameter| parameter.to_le_bytes()));
        let fnv = |sum: u32, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        bytes.extend(bytes.iter().fold(0x811c_9dc5, fnv).to_le_bytes());
        bytes
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn view(&self, side: Colour) -> &[i16] {
        let length = view_length(self.rule);
        &self.parameters[view(self.rule, side) * length..][..length]
    }
}
