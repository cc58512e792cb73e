//! Sharing out the connections. An address may have many while there is room, and gives them up when
//! there is none.

use std::collections::{BTreeMap, HashMap};
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio_util::sync::CancellationToken;

/// An address with no more than this part of all the connections never loses one.
const FAIR_PART: usize = 20;

pub struct Connections {
    most: usize,
    /// Oldest first, each with the address that is using it.
    open: Mutex<BTreeMap<u64, (IpAddr, CancellationToken)>>,
}

#[derive(Clone)]
pub struct Connection {
    pub peer: IpAddr,
    /// Cancelled when it must make room for another.
    pub ousted: CancellationToken,
    number: u64,
    all: Arc<Connections>,
}

/// One subscriber has a whole /64.
pub fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Connections {
    pub fn new(most: usize) -> Arc<Connections> {
        Arc::new(Connections { most, open: Mutex::default() })
    }

    fn open(&self) -> MutexGuard<'_, BTreeMap<u64, (IpAddr, CancellationToken)>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `number` rises with each connection. Gives nothing if no room can be made.
    pub fn admit(self: &Arc<Self>, number: u64, peer: IpAddr) -> Option<Connection> {
        let newcomer = subscriber(peer);
        let mut open = self.open();
        if open.len() >= self.most {
            let mut held = HashMap::<IpAddr, usize>::new();
            for (address, _) in open.values() {
                *held.entry(*address).or_default() += 1;
            }
            let own = held.get(&newcomer).copied().unwrap_or(0);
            let (greediest, count) = held.into_iter().max_by_key(|&(_, count)| count)?;
            if count <= self.most / FAIR_PART || count <= own + 1 {
                return None;
            }
            let (&oldest, _) = open.iter().find(|(_, (address, _))| *address == greediest)?;
            open.remove(&oldest)?.1.cancel();
        }
        let ousted = CancellationToken::new();
        open.insert(number, (newcomer, ousted.clone()));
        Some(Connection { peer, ousted, number, all: self.clone() })
    }
}

impl Connection {
    /// A proxy's connection counts as that of the client whose request it carries.
    pub fn is_used_by(&self, client: IpAddr) {
        if let Some((address, _)) = self.all.open().get_mut(&self.number) {
            *address = client;
        }
    }

    pub fn release(self) {
        self.all.open().remove(&self.number);
    }
}
