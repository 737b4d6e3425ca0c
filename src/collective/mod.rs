//! Communication between GPUs over NCCL, within one machine or across several.
//!
//! Each GPU takes part as one rank of a [`Team`]. One rank makes an [`Id`] and sends its bytes to the others, by any
//! means, and then all of them join.
//!
//! ```no_run
//! use std::time::Duration;
//!
//! use cushim::collective::{Id, Reduction, Team};
//! use cushim::gpu::{Device, Stream};
//!
//! # let (bytes, rank, size) = ([0; 128], 0, 2);
//! let stream = Stream::new(&Device::new(0)?)?;
//! let team = Team::join(&stream, &Id::from_bytes(&bytes)?, rank, size, Duration::from_secs(60))?;
//! let (x, mut sum) = (stream.upload(&[1.0f32, 2.0])?, stream.zeroed(2)?);
//! team.all_reduce(&stream, &x, &mut sum, Reduction::Sum)?;
//! assert_eq!(stream.download(&sum)?, [size as f32, 2.0 * size as f32]);
//! # Ok::<(), cushim::Error>(())
//! ```
//!
//! An operation is queued on the team's stream like a kernel, so it can be awaited and captured. If a rank dies, the
//! others get [`ErrorKind::PeerLost`](crate::ErrorKind::PeerLost) instead of waiting for ever.
//!
//! It needs Linux, and has run only with processes that share one GPU. NCCL's traffic is neither authenticated nor
//! encrypted. Use it only on a network whose every host you trust.

mod call;
mod communicator;
#[cfg(doctest)]
mod compile_fail;
mod dispatch;
mod element;
mod exiting;
mod failure;
mod group;
mod id;
mod neighbours;
mod operations;
mod progress;
mod settings;
mod team;

pub use element::{Element, F8E4M3, F8E5M2, Reduction};
pub use group::{Group, group, try_group};
pub use id::Id;
pub use team::Team;
