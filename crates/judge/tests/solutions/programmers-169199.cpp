#include <string>
#include <vector>
using namespace std;

int solution(vector<string> board) {
  int rows = board.size(), cols = board[0].size();
  vector<vector<int>> queue, seen(rows, vector<int>(cols));
  for (int row = 0; row < rows; row++)
    if (board[row].find('R') != string::npos) queue.push_back({row, (int)board[row].find('R'), 0});
  for (size_t next = 0; next < queue.size(); next++) {
    int x = queue[next][0], y = queue[next][1], moves = queue[next][2];
    if (board[x][y] == 'G') return moves;
    for (int way = 0; way < 4; way++) {
      int down = (way == 0) - (way == 1), right = (way == 2) - (way == 3), row = x, col = y;
      while (row + down >= 0 && row + down < rows && col + right >= 0 && col + right < cols &&
             board[row + down][col + right] != 'D')
        row += down, col += right;
      if (!seen[row][col]++) queue.push_back({row, col, moves + 1});
    }
  }
  return -1;
}
