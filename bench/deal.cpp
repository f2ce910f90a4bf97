#include "measure.hpp"
#include "sections.hpp"

#include "chimp/deal/fresh.hpp"
#include "chimp/deal/requirement.hpp"
#include "chimp/rules/notation.hpp"
#include "chimp/solve/study.hpp"
#include "support/symmetries.hpp"

#include <algorithm>
#include <iostream>
#include <map>
#include <set>

namespace chimp::bench {
namespace {

/// What a run of deals took, and what they are like.
struct Batch {
    std::string name;
    std::vector<double> seconds;
    int sound = 0;
    std::set<std::vector<std::string>> shapes;
    std::set<std::pair<int, int>> sizes;
    std::vector<double> pars;
    std::vector<double> pieces;
    std::map<solve::Technique, int> needs;
};

/// The same for a puzzle however it is turned, mirrored or recoloured.
std::vector<std::string> shape_of(const Puzzle& puzzle) {
    std::vector<std::string> least = picture(puzzle);
    for (const Puzzle& variant : test::symmetric_variants(puzzle)) {
        least = std::min(least, picture(variant));
    }
    return least;
}

Batch deal_batch(std::string_view name, int count,
                 const std::function<std::optional<deal::Deal>(int)>& deal_one) {
    Batch batch{std::string(name)};
    for (int i = 0; i < count; ++i) {
        deal::Deal dealt;
        batch.seconds.push_back(cpu_seconds([&] { dealt = deal_one(i).value(); }));
        const Puzzle& puzzle = dealt.puzzle;
        const bool is_par_true = solve::find_par(puzzle.board, puzzle.start).moves == dealt.par;
        const int drawn_on = primary_count(mix(primaries_in(puzzle), Colour::mud));
        batch.sound += is_par_true && drawn_on == dealt.primaries &&
                               !failed_requirement(puzzle, dealt.difficulty)
                           ? 1
                           : 0;
        batch.shapes.insert(shape_of(puzzle));
        batch.sizes.emplace(puzzle.board.width(), puzzle.board.height());
        batch.pars.push_back(dealt.par);
        batch.pieces.push_back(static_cast<double>(solve::pieces(puzzle).size()));
        const std::vector<solve::Technique> needs = solve::needs(puzzle).value();
        for (const solve::Technique technique : needs) {
            ++batch.needs[technique];
        }
    }
    print_row({batch.name, std::to_string(count), std::to_string(batch.sound),
               std::to_string(batch.shapes.size()), fixed(median(batch.seconds), 3),
               fixed(std::ranges::max(batch.seconds), 3)});
    return batch;
}

std::string span_of(const std::vector<double>& values) {
    return fixed(std::ranges::min(values), 0) + " to " + fixed(std::ranges::max(values), 0);
}

void print_variety(const std::vector<Batch>& batches) {
    const auto print = [&](std::string_view label, const auto& cell_for) {
        std::vector<std::string> row{std::string(label)};
        std::ranges::transform(batches, std::back_inserter(row), cell_for);
        print_row(row);
    };
    print("", [](const Batch& batch) { return batch.name; });
    print("par", [](const Batch& batch) { return span_of(batch.pars); });
    print("pieces", [](const Batch& batch) { return span_of(batch.pieces); });
    print("sizes", [](const Batch& batch) { return std::to_string(batch.sizes.size()); });
    for (const solve::Technique technique : solve::core_techniques) {
        print(name(technique), [technique](const Batch& batch) {
            const double count = batch.needs.contains(technique) ? batch.needs.at(technique) : 0;
            return fixed(100 * count / static_cast<double>(batch.pars.size()), 0) + '%';
        });
    }
}

void print_endless_row(const std::string& kind, const std::vector<Puzzle>& puzzles,
                       const std::vector<double>& times) {
    int padded = 0;
    int with_false_trail = 0;
    double open_cells = 0;
    for (const Puzzle& puzzle : puzzles) {
        padded += deal::is_padded(puzzle) ? 1 : 0;
        with_false_trail += deal::has_false_trail(puzzle) ? 1 : 0;
        for (const Cell cell : puzzle.board.cells()) {
            open_cells += is_open(puzzle.board[cell]) ? 1 : 0;
        }
    }
    print_row({kind, std::to_string(padded), std::to_string(with_false_trail),
               fixed(open_cells / static_cast<double>(puzzles.size()), 1), fixed(median(times), 3),
               fixed(std::ranges::max(times), 3)});
}

} // namespace

void deal_section() {
    constexpr int seeds = 1'000;
    constexpr int days = 365;
    std::vector<Batch> batches;
    batches.reserve(deal::difficulties.size() + 1);
    print_row({"kind", "deals", "sound", "different", "median s", "slowest s"});
    for (const deal::Difficulty difficulty : deal::difficulties) {
        batches.push_back(deal_batch(name(difficulty), seeds, [difficulty](int i) {
            return deal::deal(static_cast<deal::Seed>(i) + 1, difficulty);
        }));
    }
    batches.push_back(deal_batch("daily", days, [](int i) {
        return deal::daily(deal::days_after(deal::make_date(2027, 1, 1), i));
    }));
    std::cout << '\n';
    print_variety(batches);
}

void endless_section() {
    constexpr deal::Seed levels = 100;
    print_row({"kind", "padded", "false trail", "open cells", "median s", "slowest s"});
    for (const deal::Difficulty difficulty : deal::difficulties) {
        std::vector<Puzzle> plain;
        std::vector<Puzzle> fresh;
        std::vector<double> plain_times;
        std::vector<double> fresh_times;
        for (deal::Seed seed = 1; seed <= levels; ++seed) {
            const std::vector recent(
                fresh.end() -
                    std::min<std::ptrdiff_t>(std::ssize(fresh), deal::signatures_remembered),
                fresh.end());
            plain_times.push_back(
                cpu_seconds([&] { plain.push_back(deal::deal(seed, difficulty).value().puzzle); }));
            fresh_times.push_back(cpu_seconds([&] {
                fresh.push_back(deal::fresh_deal(seed, difficulty, 3, recent).value().puzzle);
            }));
        }
        print_endless_row(std::string(name(difficulty)), fresh, fresh_times);
        print_endless_row("  its seeds", plain, plain_times);
    }
}

void shades_section() {
    constexpr int seeds = 300;
    std::vector<Batch> batches;
    print_row({"kind", "deals", "sound", "different", "median s", "slowest s"});
    for (const int count : {4, 5}) {
        for (const deal::Difficulty difficulty : deal::difficulties) {
            const std::string kind = std::string(name(difficulty)) + ' ' + std::to_string(count);
            batches.push_back(deal_batch(kind, seeds, [=](int i) {
                return deal::deal(static_cast<deal::Seed>(i) + 1, difficulty, count);
            }));
        }
    }
    std::cout << '\n';
    print_variety(batches);
}

} // namespace chimp::bench
