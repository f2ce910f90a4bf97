#include "measure.hpp"
#include "sections.hpp"
#include "solve/random_boards.hpp"

#include "chimp/edit/level_analyser.hpp"

#include <nlohmann/json.hpp>

#include <fstream>
#include <stdexcept>

namespace chimp::bench {
namespace {

using solve::Method;
using solve::Verdict;

/// The results of solving some boards in one way.
class IceTally {
public:
    explicit IceTally(Method method, solve::Budget budget = {})
        : method_(method), budget_(budget) {}

    /// Returns false, and counts nothing, if the board must be unproved and is not.
    bool add(const Puzzle& level, bool must_be_unproved = false) {
        solve::SearchResult result;
        double seconds = 0;
        const std::size_t bytes = peak_bytes([&] {
            seconds = cpu_seconds([&] {
                result = solve::solve_position(level.board, level.start, budget_, solve::any_length,
                                               method_);
            });
        });
        if (must_be_unproved && result.verdict != Verdict::too_big) {
            return false;
        }
        pars_ += result.verdict == Verdict::winnable ? 1 : 0;
        losses_ += result.verdict == Verdict::unwinnable ? 1 : 0;
        ranges_ += result.verdict == Verdict::too_big && result.at_most() ? 1 : 0;
        seconds_.push_back(seconds);
        bytes_ = std::max(bytes_, bytes);
        return true;
    }

    void print(const std::string& name) const {
        print_row({name, std::to_string(pars_), std::to_string(losses_), std::to_string(ranges_),
                   std::to_string(std::ssize(seconds_) - pars_ - losses_ - ranges_),
                   fixed(median(seconds_), 2), fixed(std::ranges::max(seconds_), 1),
                   fixed(static_cast<double>(bytes_) / (1 << 20), 0)});
    }

private:
    Method method_;
    solve::Budget budget_;
    int pars_ = 0;
    int losses_ = 0;
    int ranges_ = 0;
    std::vector<double> seconds_;
    std::size_t bytes_ = 0;
};

void measure_recorded_ice() {
    std::ifstream file("tests/cases/icy.jsonl");
    if (!file) {
        throw std::runtime_error("cannot read tests/cases/icy.jsonl");
    }
    IceTally all(Method::any);
    IceTally baseline(Method::mapper_and_bounded);
    IceTally longest(Method::any, {edit::par_budgets.back()});
    for (std::string line; std::getline(file, line);) {
        const auto rows = nlohmann::json::parse(line)["board"].get<std::vector<std::string>>();
        for (IceTally* tally : {&all, &baseline, &longest}) {
            tally->add(parse_picture(rows).value());
        }
    }
    all.print("recorded");
    baseline.print("  baseline");
    longest.print("  editor");
}

/// Takes the first seeded boards that the baseline cannot settle.
void measure_fresh_ice(const std::string& name, int count, int least_side, int most_side) {
    IceTally all(Method::any);
    IceTally baseline(Method::mapper_and_bounded);
    std::uint32_t seed = 1'000;
    for (int left = count; left > 0; ++seed) {
        const Puzzle level = test::BoardMaker(seed).icy(least_side, most_side);
        if (baseline.add(level, true)) {
            all.add(level);
            --left;
        }
    }
    all.print(name);
    baseline.print("  baseline");
}

} // namespace

void ice_section() {
    print_row({"boards", "par", "lost", "range", "no win", "median s", "slowest", "peak MiB"});
    measure_recorded_ice();
    measure_fresh_ice("fresh", 60, 7, 10);
    measure_fresh_ice("fresh 12 x 12", 30, max_side, max_side);
}

} // namespace chimp::bench
