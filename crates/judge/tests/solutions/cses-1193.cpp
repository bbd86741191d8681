// Its ties go to U, R, L, D, so its routes are right but seldom canonical.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
  int rows, cols;
  cin >> rows >> cols;
  int stride = cols + 1, steps[] = {-stride, 1, -1, stride};
  string maze(stride, '#'), row, route, letters = "URLD";
  while (cin >> row) maze += row + '#';
  maze += string(stride, '#');
  int start = maze.find('A'), goal = maze.find('B');
  vector<int> queue{start};
  for (size_t next = 0; next < queue.size(); next++)
    for (int way = 0; way < 4; way++) {
      int cell = queue[next] + steps[way];
      if (maze[cell] == '.' || maze[cell] == 'B') maze[cell] = letters[way], queue.push_back(cell);
    }
  if (maze[goal] == 'B') return cout << "NO\n", 0;
  for (int cell = goal; cell != start; cell -= steps[letters.find(maze[cell])]) route += maze[cell];
  cout << "YES\n" << route.size() << '\n' << string(route.rbegin(), route.rend()) << '\n';
}
