//! Which ends of the route the statement promises not to be walls.

use super::ends::Role;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OpenEnds {
    Both,
    OnlyStart,
    OnlyGoal,
    Neither,
}

impl OpenEnds {
    /// The values of the key `open-ends`.
    pub const NAMES: [(&str, OpenEnds); 4] = [
        ("yes", OpenEnds::Both),
        ("start", OpenEnds::OnlyStart),
        ("goal", OpenEnds::OnlyGoal),
        ("no", OpenEnds::Neither),
    ];

    /// Whether every end with this role is open.
    pub fn includes(self, role: Role) -> bool {
        match self {
            OpenEnds::Both => true,
            OpenEnds::OnlyStart => role == Role::Start,
            OpenEnds::OnlyGoal => role == Role::Goal,
            OpenEnds::Neither => false,
        }
    }
}
