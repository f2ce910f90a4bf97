#include "measure.hpp"
#include "sections.hpp"

#include "chimp/deal/sort.hpp"
#include "support/sort_reference.hpp"

#include <map>
#include <set>
#include <stdexcept>

namespace chimp::bench {
namespace {

/// The baseline: the same bound and tie-break, over the public rules and standard containers.
std::optional<int> plain_sort_par(const sort::TubeBoard& start) {
    std::set<std::vector<std::uint32_t>> closed;
    std::multimap<int, sort::TubeBoard, std::greater<>> open{{bound(start), start}};
    while (!open.empty()) {
        const auto [estimate, board] = *open.rbegin();
        open.erase(std::prev(open.end()));
        if (is_sorted(board)) {
            return estimate;
        }
        std::vector<std::uint32_t> key;
        std::ranges::transform(board, std::back_inserter(key), &sort::Tube::bits);
        std::ranges::sort(key);
        if (closed.insert(key).second) {
            const int made = estimate - bound(board);
            for (const sort::Pour pour : legal_pours(board)) {
                const sort::TubeBoard next = sort::apply(board, pour);
                open.emplace(made + 1 + bound(next), next);
            }
        }
    }
    return std::nullopt;
}

void print_sort_costs(int colour_count) {
    constexpr int shuffles = 1000;
    // One search is too short for the clock to time well.
    constexpr int repeats = 10;
    deal::Random random(1);
    std::vector<double> nodes;
    std::vector<double> fast;
    std::vector<double> plain;
    int proved = 0;
    for (int shuffle = 0; shuffle < shuffles; ++shuffle) {
        const sort::TubeBoard board = deal::shuffled_tubes({colour_count}, random);
        sort::Solution answer;
        const auto solve_repeatedly = [&] {
            for (int repeat = 0; repeat < repeats; ++repeat) {
                answer = sort::solve(board);
            }
        };
        fast.push_back(cpu_seconds(solve_repeatedly) / repeats);
        std::optional<int> plain_par;
        plain.push_back(cpu_seconds([&] { plain_par = plain_sort_par(board); }));
        if (plain_par != par(answer)) {
            throw std::logic_error("The two Ball Sort solvers disagree");
        }
        nodes.push_back(static_cast<double>(answer.nodes));
        proved += answer.verdict == sort::Sortability::unknown ? 0 : 1;
    }
    print_row({std::to_string(colour_count), std::to_string(proved), fixed(median(nodes), 0),
               fixed(std::ranges::max(nodes), 0), fixed(median(fast) * 1e3, 3),
               fixed(std::ranges::max(fast) * 1e3, 1), fixed(median(plain) / median(fast), 0)});
}

} // namespace

void sort_section() {
    print_row(
        {"colours", "proved", "median nodes", "most nodes", "median ms", "most ms", "times plain"});
    for (const int colour_count : {8, 10, 12}) {
        print_sort_costs(colour_count);
    }
}

} // namespace chimp::bench
