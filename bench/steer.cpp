#include "measure.hpp"
#include "sections.hpp"

#include "chimp/deal/deal.hpp"
#include "chimp/files/idea_text.hpp"
#include "chimp/solve/pins.hpp"

#include <algorithm>

namespace chimp::bench {
namespace {

constexpr deal::Difficulty steered_difficulty = deal::Difficulty::medium;

std::vector<solve::Idea> ideas_named(const std::vector<std::string>& names) {
    std::vector<solve::Idea> ideas;
    ideas.reserve(names.size());
    for (const std::string& text : names) {
        ideas.push_back(files::read_idea(text).idea.value());
    }
    return ideas;
}

/// The baseline counts how many of 200 ordinary deals happen to need the ideas.
int lucky_seeds(const std::vector<solve::Idea>& needs) {
    const int primaries =
        std::max(deal::min_primaries, static_cast<int>(std::bit_width(bits(needs.front().colour))));
    int lucky = 0;
    for (deal::Seed seed = 1; seed <= 200; ++seed) {
        const Puzzle puzzle = deal::deal(seed, steered_difficulty, primaries).value().puzzle;
        lucky += solve::check_pins(puzzle, {.needs = needs}).is_proved() ? 1 : 0;
    }
    return lucky;
}

void print_steering(const std::vector<std::string>& names) {
    const std::vector<solve::Idea> needs = ideas_named(names);
    std::vector<double> times;
    int found = 0;
    for (deal::Seed seed = 1; seed <= 20; ++seed) {
        std::optional<deal::Deal> dealt;
        times.push_back(cpu_seconds([&] {
            dealt = deal::steered_deal(seed, steered_difficulty, deal::min_primaries, needs);
        }));
        if (dealt && solve::check_pins(dealt->puzzle, {.needs = needs}).is_proved()) {
            ++found;
        }
    }
    print_row({names.size() == 1 ? names.front() : "three ideas", std::to_string(found),
               fixed(median(times), 2), fixed(std::ranges::max(times), 2),
               std::to_string(lucky_seeds(needs))});
}

} // namespace

void steer_section() {
    print_row({"needs", "dealt of 20", "median s", "slowest s", "lucky of 200"});
    for (const char* const idea :
         {"leave", "stopper:mud", "backstop:red", "mix:pale mud", "stopper:grey"}) {
        print_steering({idea});
    }
    print_steering({"leave:yellow", "split:green", "stopper:yellow"});
}

} // namespace chimp::bench
