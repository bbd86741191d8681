// Calls a submitted function: arguments come one JSON value a line, and each answer is a line.
// Compile with -DMAZEWAY_FUNCTION=name, and with -DMAZEWAY_METHOD if it is in class Solution.

#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

// This part comes before the solution, out of reach of its macros.
namespace mazeway_driver {

// <unistd.h> would also claim names such as `link` and `pause`, which solutions use.
extern "C" int dup(int);
extern "C" int dup2(int, int);

template <class Number> void read(Number& number) { std::cin >> number; }

inline void read(std::string& text) {
  std::getline(std::cin, text, '"');
  std::getline(std::cin, text, '"');
}

template <class Item> void read(std::vector<Item>& items) {
  char punctuation;
  for (std::cin >> punctuation; std::cin && punctuation != ']'; std::cin >> punctuation) {
    read(items.emplace_back());
  }
}

template <class... Arguments, class Call> int serve(Call call) {
  // Debug prints go to standard error.
  std::FILE* answers = fdopen(dup(1), "w");
  dup2(2, 1);
  for (std::string line = "ready";;) {
    std::fprintf(answers, "%s\n", line.c_str());
    std::fflush(answers);
    std::tuple<std::decay_t<Arguments>...> arguments;
    std::apply([](auto&... each) { (read(each), ...); }, arguments);
    if (!std::cin) return 0;
    std::ostringstream answer;
    answer << std::boolalpha << std::apply(call, arguments);
    line = answer.str();
    std::replace(line.begin(), line.end(), '\n', ' ');
  }
}

template <class Result, class... Arguments> int start(Result (*function)(Arguments...)) {
  return serve<Arguments...>(function);
}

template <class Class, class Result, class... Arguments>
int start(Result (Class::*method)(Arguments...)) {
  return serve<Arguments...>([=](auto&... arguments) {
    std::vector<Class> fresh(1);
    return (fresh[0].*method)(arguments...);
  });
}

int run();

}  // namespace mazeway_driver

int main() { return mazeway_driver::run(); }

using namespace std;
#define main mazeway_unused_main
#include "solution.cpp"
#undef int

#ifdef MAZEWAY_METHOD
int mazeway_driver::run() { return mazeway_driver::start(&Solution::MAZEWAY_FUNCTION); }
#else
int mazeway_driver::run() { return mazeway_driver::start(&MAZEWAY_FUNCTION); }
#endif
