// chimp-core deal COUNT    prints the boards of so many seeds and days
// chimp-core map ROW...    prints the fewest milliseconds in which it mapped that board

#include "chimp/deal/deal.hpp"
#include "chimp/deal/sort.hpp"
#include "chimp/rules/notation.hpp"
#include "chimp/session/job.hpp"
#include "chimp/solve/map.hpp"

#include <iostream>

namespace {

using namespace chimp;
using Clock = std::chrono::steady_clock;
using Flag = std::atomic<bool>;

/// Runs the work as the game does, so that in a browser's build it is paused after each turn.
template <class Result>
Result in_turns(Clock::duration turn, const std::function<Result(const Flag&)>& work) {
    session::Job<Result> job({});
    job.start(work);
    std::optional<Result> result;
    while (!result) {
        result = job.take(Clock::now() + turn);
    }
    return *result;
}

void print_deal(const std::function<std::optional<deal::Deal>(const Flag&)>& dealer) {
    // Such short turns pause the dealer in as many places as they can.
    const deal::Deal dealt = in_turns(std::chrono::microseconds(200), dealer).value();
    std::cout << dealt.name << ", par " << dealt.par << '\n';
    for (const std::string& row : picture(dealt.puzzle)) {
        std::cout << row << '\n';
    }
}

void print_tubes(const sort::TubeBoard& board) {
    for (const sort::Tube tube : board) {
        for (int height = 0; height < tube.size(); ++height) {
            std::cout << tube[height] << ' ';
        }
        std::cout << '\n';
    }
}

void print_deals(int count) {
    for (int number = 0; number < count; ++number) {
        const auto seed = static_cast<deal::Seed>(number);
        const deal::Difficulty difficulty = deal::difficulties.at(seed % deal::difficulties.size());
        const int colours = deal::min_primaries + number % 3;
        const deal::Date date = deal::days_after(deal::make_date(2027, 1, 1), number);
        print_deal([&](const Flag& stop) { return deal::deal(seed, difficulty, colours, &stop); });
        print_deal([&](const Flag& stop) { return deal::daily(date, &stop); });
        print_tubes(deal::deal_sort(deal::ladder_sort(1 + 3 * number)).value().board);
    }
}

void print_mapping_time(const Puzzle& puzzle) {
    Clock::duration fewest = Clock::duration::max();
    for (int run = 0; run < 5; ++run) {
        const Clock::time_point began = Clock::now();
        in_turns<std::size_t>(std::chrono::milliseconds(6), [&](const Flag& stop) {
            return map_positions(puzzle.board, puzzle.start, solve::Budget{.cancelled = &stop})
                .value()
                .positions();
        });
        fewest = std::min(fewest, Clock::now() - began);
    }
    std::cout << std::chrono::duration<double, std::milli>(fewest).count() << '\n';
}

} // namespace

int main(int argc, char* argv[]) { // NOLINT(bugprone-exception-escape): bad input may abort it.
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.at(0) == "deal") {
        print_deals(std::stoi(words.at(1)));
    } else {
        print_mapping_time(parse_picture({words.begin() + 1, words.end()}).value());
    }
}
