//! Union-find, also called disjoint sets: which nodes have been joined, directly or through others.
//!
//! Each set is a tree. A node knows only its parent, and the root of a tree is its own parent.

pub struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    /// The nodes `0..count`, each in a set of its own.
    pub fn new(count: usize) -> UnionFind {
        UnionFind { parents: (0..count as u32).collect() }
    }

    /// Joins the sets of two nodes, or returns false if they are in the same set.
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let one_root = self.root(one);
        let other_root = self.root(other);
        if one_root == other_root {
            return false;
        }
        self.parents[one_root.max(other_root)] = one_root.min(other_root) as u32;
        true
    }

    /// Each node on the way moves up to its grandparent (path halving), which keeps trees shallow.
    fn root(&mut self, mut node: usize) -> usize {
        while self.parents[node] as usize != node {
            let parent = self.parents[node] as usize;
            let grandparent = self.parents[parent];
            self.parents[node] = grandparent;
            node = grandparent as usize;
        }
        node
    }
}
