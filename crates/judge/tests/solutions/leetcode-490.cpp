class Solution {
  set<vector<int>> seen;

public:
  bool hasPath(vector<vector<int>>& maze, vector<int>& start, vector<int>& destination) {
    cout << "a debug print" << endl;
    if (start == destination) return true;
    if (!seen.insert(start).second) return false;
    for (auto [down, right] : {pair{1, 0}, {0, -1}, {0, 1}, {-1, 0}}) {
      vector<int> at = start;
      while (size_t(at[0] + down) < maze.size() && size_t(at[1] + right) < maze[0].size() &&
             !maze[at[0] + down][at[1] + right])
        at[0] += down, at[1] += right;
      if (hasPath(maze, at, destination)) return true;
    }
    return false;
  }
};
