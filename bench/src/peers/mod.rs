//! What mazeway is measured against. Each builds its route, and returns what the route costs.

pub mod bfs;
pub mod pathfinding;
pub mod string_dijkstra;
