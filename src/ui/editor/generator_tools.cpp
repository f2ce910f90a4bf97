#include "editor/generator_tools.hpp"

#include "kit/layout.hpp"

namespace chimp::ui {
namespace {

/// Each of a tool's many searches stops at this many positions, to keep the wait short.
constexpr std::size_t tool_budget = 500'000;

struct ToolInput {
    files::Level level;
    deal::Seed seed = 0;
    std::vector<Puzzle> offered;
};

struct GeneratorTool {
    const char* name;
    i18n::Message text;
    Icon icon;
    deal::ToolResult (*run)(const ToolInput&, solve::Budget);
};

constexpr std::array generator_tools{
    GeneratorTool{"place_rings", i18n::message("Place rings for me"), Icon::wand,
                  [](const ToolInput& input, solve::Budget budget) {
                      return deal::place_rings(input.level.puzzle, budget, input.seed);
                  }},
    GeneratorTool{"harder", i18n::message("Make it harder"), Icon::flame,
                  [](const ToolInput& input, solve::Budget budget) {
                      return deal::make_harder(input.level.puzzle, budget, input.seed,
                                               input.level.pins, input.offered);
                  }},
    GeneratorTool{"tidy", i18n::message_in("verb", "Tidy"), Icon::broom,
                  [](const ToolInput& input, solve::Budget budget) {
                      return deal::tidy(input.level.puzzle, budget, input.level.pins);
                  }}};

i18n::Message tool_refusal_message(deal::Refusal refusal) {
    switch (refusal) {
    case deal::Refusal::no_balls:
        return i18n::message("Add a ball first");
    case deal::Refusal::no_rings:
        return i18n::message("Add a ring first");
    case deal::Refusal::no_moves:
        return i18n::message("No ball can move");
    case deal::Refusal::already_won:
        return i18n::message("The level is won at the start");
    case deal::Refusal::unwinnable:
        return i18n::message("The level cannot be won yet");
    case deal::Refusal::too_big:
        return i18n::message("Too many positions: try fewer balls or a smaller board");
    case deal::Refusal::cancelled:
        return i18n::message("Stopped");
    case deal::Refusal::already_farthest:
        return i18n::message("No other rings would make it longer");
    case deal::Refusal::nothing_harder:
        return i18n::message("No small change made it harder");
    case deal::Refusal::already_tidy:
        return i18n::message("Every piece matters already");
    case deal::Refusal::answer_is_shortest:
        return i18n::message("Par cannot rise while the answer that you kept wins: unpin it first");
    }
    return {};
}

} // namespace

void GeneratorTools::toggle(std::size_t tool) {
    if (working() && running_tool_ == tool) {
        job_.cancel();
        return;
    }
    running_tool_ = tool;
    input_board_ = draft_.puzzle();
    job_.start(
        [run = generator_tools[tool].run,
         input = ToolInput{draft_.level(), next_seed_++, offered_}](const std::atomic<bool>& stop) {
            return run(input, {tool_budget, &stop});
        });
}

void GeneratorTools::advance() {
    if (working() && input_board_ != draft_.puzzle()) {
        job_.cancel();
    }
    const std::optional<deal::ToolResult> done = job_.take();
    if (done && done->refusal) {
        cues_.notices.remark(tr_(tool_refusal_message(*done->refusal)));
    } else if (done) {
        offered_.push_back(done->puzzle);
        draft_.begin_undo_step();
        draft_.change(done->puzzle);
        draft_.begin_undo_step();
        cues_.sound(Cue::hint);
    }
}

void GeneratorTools::show(Page& page, Rect box, const HandlerOf<std::size_t>& press) const {
    const float gap = 12 * page.env.scale();
    const Rect first = cut_top(box, (box.height - gap) / 2, gap);
    const Rect last = cut_right(box, box.width * 0.33F, gap);
    const std::array<Rect, generator_tools.size()> boxes{first, box, last};
    for (std::size_t i = 0; i < generator_tools.size(); ++i) {
        const bool running = working() && running_tool_ == i;
        page.button({.name = generator_tools[i].name,
                     .box = boxes.at(i),
                     .text = running ? page.env.tr("Stop") : page.env.tr(generator_tools[i].text),
                     .icon = generator_tools[i].icon,
                     .emphasis = running ? Emphasis::selected : Emphasis::plain},
                    with(press, i));
    }
}

} // namespace chimp::ui
