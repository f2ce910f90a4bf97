#include "editor/assistant.hpp"

namespace chimp::screens {
namespace {

/// For each of a tool's many searches. Beyond it the wait would be too long to be of use.
constexpr std::size_t tool_budget = 500'000;

struct Service {
    const char* name;
    const char* text;
    Icon icon;
    deal::Reworked (*run)(const Puzzle&, solve::Budget, deal::Seed);
};

constexpr std::array services{
    Service{"place_rings", "Place rings for me", Icon::wand, deal::place_rings},
    Service{"harder", "Make it harder", Icon::flame, deal::make_harder},
    Service{"tidy", "Tidy", Icon::broom,
            [](const Puzzle& draft, solve::Budget budget, deal::Seed /*seed*/) {
                return deal::tidy(draft, budget);
            }}};

} // namespace

void Assistant::start(std::size_t tool) {
    tool_ = tool;
    asked_ = draft_.puzzle();
    job_.start(
        [run = services[tool].run, puzzle = asked_, seed = uses_++](const std::atomic<bool>& stop) {
            return run(puzzle, {tool_budget, &stop}, seed);
        });
}

void Assistant::advance() {
    if (working() && asked_ != draft_.puzzle()) {
        job_.cancel();
    }
    const std::optional<deal::Reworked> done = job_.take();
    if (!done) {
        return;
    }
    if (done->refusal) {
        context_.notices.remark(std::string(deal::sentence(*done->refusal)));
        return;
    }
    draft_.begin_step();
    draft_.change(done->puzzle);
    draft_.begin_step();
    context_.sound(Cue::hint);
}

void Assistant::show(Page& page, Rect box) {
    for (std::size_t i = 0; i < services.size(); ++i) {
        const bool running = working() && tool_ == i;
        page.button(
            {.name = services[i].name,
             .box = grid_box(box, 1, services.size(), 12 * context_.scale(), static_cast<int>(i)),
             .text = running ? "Working… Stop" : services[i].text,
             .icon = services[i].icon,
             .emphasis = running ? Emphasis::selected : Emphasis::plain},
            [this, i, running] { running ? job_.cancel() : start(i); });
    }
}

} // namespace chimp::screens
