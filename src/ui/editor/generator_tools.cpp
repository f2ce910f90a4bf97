#include "editor/generator_tools.hpp"

#include "editor/tool_messages.hpp"
#include "kit/parts.hpp"

#include "chimp/deal/difficulty.hpp"

namespace chimp::ui {
namespace {

/// Each of a tool's many searches stops at this many positions, to keep the wait short.
constexpr std::size_t tool_budget = 500'000;

constexpr deal::ParRange target_pars{deal::par_range(deal::Difficulty::easy).least, 30};
constexpr int first_target_par = deal::par_range(deal::Difficulty::medium).least;

struct ToolButton {
    GeneratorTool tool;
    const char* name;
    i18n::Message text;
    Icon icon;
};

constexpr std::array tool_buttons{
    ToolButton{GeneratorTool::tighten, "tighten", i18n::message("Make it need this"), Icon::lock},
    ToolButton{GeneratorTool::tidy, "tidy", i18n::message_in("verb", "Tidy"), Icon::broom},
    ToolButton{GeneratorTool::suggest, "suggest", i18n::message("Suggest a board"), Icon::dice},
    ToolButton{GeneratorTool::harder, "harder", i18n::message("Make it harder"), Icon::flame},
    ToolButton{GeneratorTool::place_rings, "place_rings", i18n::message("Place rings for me"),
               Icon::wand}};

void add_target_par(Page& page, Rect box, std::optional<int> par, const HandlerOf<int>& step) {
    const i18n::Translator& tr = page.env.tr;
    box = add_stepper(
        page, box, {.name = "target_par_down", .icon = Icon::minus, .enabled = par.has_value()},
        {.name = "target_par_up", .icon = Icon::plus, .enabled = par != target_pars.most}, step);
    page.add(Label{box.inset(page.env.scale()), par ? tr("Par {}", *par) : tr("Any par"),
                   16 * page.env.scale(), Tone::cream, Align::centre, 2});
}

} // namespace

GeneratorTools::Work GeneratorTools::work_for(GeneratorTool tool) {
    const Puzzle& puzzle = input_.puzzle;
    const solve::Pins& pins = input_.pins;
    const deal::Seed seed = next_seed_++;
    switch (tool) {
    case GeneratorTool::tighten:
        if (pins != nudge_offers_.pins ||
            (puzzle != nudge_offers_.original && puzzle != nudge_offers_.latest)) {
            nudge_offers_ = {puzzle, pins};
        }
        // The budget also limits this tool's total work, so it gets as much as `chimp tighten`.
        return [offers = nudge_offers_](solve::Budget budget) {
            return deal::tighten(offers.original, offers.pins, {.cancelled = budget.cancelled},
                                 offers.nudges);
        };
    case GeneratorTool::suggest:
        return [=, par = target_par_](solve::Budget budget) {
            return deal::suggest_board(puzzle, pins.needs, seed, par, budget.cancelled);
        };
    case GeneratorTool::harder:
        return [=, declined = offered_](solve::Budget budget) {
            return deal::make_harder(puzzle, budget, seed, pins, declined);
        };
    case GeneratorTool::place_rings:
        return [=, par = target_par_.value_or(solve::any_length)](solve::Budget budget) {
            return deal::place_rings(puzzle, budget, seed, pins, par);
        };
    case GeneratorTool::tidy:
        break;
    }
    return [=](solve::Budget budget) { return deal::tidy(puzzle, budget, pins); };
}

void GeneratorTools::toggle(GeneratorTool tool) {
    if (working() && running_tool_ == tool) {
        job_.cancel();
        return;
    }
    running_tool_ = tool;
    input_ = draft_.level();
    job_.start([work = work_for(tool)](const std::atomic<bool>& stop) {
        return work({tool_budget, &stop});
    });
}

void GeneratorTools::step_target_par(int by) {
    const int par = target_par_ ? *target_par_ + by : first_target_par;
    target_par_ = target_pars.contains(par) ? std::optional(par) : std::nullopt;
}

void GeneratorTools::advance() {
    if (working() && (input_.puzzle != draft_.puzzle() || input_.pins != draft_.level().pins)) {
        job_.cancel();
    }
    if (const std::optional<deal::ToolResult> done = job_.take()) {
        const std::string text = report(*done);
        text.empty() ? cues_.notices.dismiss_remark() : cues_.notices.remark(text);
        if (!done->refusal) {
            apply(*done);
        }
    }
}

std::string GeneratorTools::report(const deal::ToolResult& result) const {
    const bool is_another_offer = running_tool_ == GeneratorTool::tighten && nudge_offers_.latest;
    if (is_another_offer) {
        return result.refusal ? tr_("No other nudges were found")
                              : tr_("Here is another way, starting again from your board.") + ' ' +
                                    nudges_text(tr_, result.nudges);
    }
    if (running_tool_ == GeneratorTool::place_rings && result.par > 0 &&
        target_par_.value_or(result.par) != result.par) {
        return tr_("No rings were found for par {}. These make par {}.", *target_par_, result.par);
    }
    if (result.refusal == deal::Refusal::already_true && input_.pins.empty()) {
        return tr_("Pin an idea first");
    }
    return result.refusal ? refusal_text(tr_, result) : nudges_text(tr_, result.nudges);
}

void GeneratorTools::apply(const deal::ToolResult& result) {
    offered_.push_back(result.puzzle);
    draft_.begin_undo_step();
    draft_.change(result.puzzle);
    if (running_tool_ == GeneratorTool::tighten) {
        nudge_offers_.nudges.push_back(result.nudges);
        nudge_offers_.latest = result.puzzle;
    } else if (running_tool_ == GeneratorTool::suggest) {
        // The pinned answer was for another board.
        files::Level level = draft_.level();
        level.pins.answer.clear();
        draft_.change(std::move(level));
    }
    draft_.begin_undo_step();
    cues_.sound(Cue::hint);
}

void GeneratorTools::show(Page& page, Rect box, const HandlerOf<GeneratorTool>& press,
                          const HandlerOf<int>& step_par) const {
    const float gap = 8 * page.env.scale();
    const float height = (box.height - 2 * gap) / 3;
    Rect first = cut_top(box, height, gap);
    Rect second = cut_top(box, height, gap);
    const Rect tidy = cut_right(first, 0.33F * first.width, gap);
    const Rect harder = cut_right(second, 0.48F * second.width - gap / 2, gap);
    const Rect target_par = cut_right(
        box, page.env.is_compact() ? 0.46F * box.width : std::max(0.42F * box.width, 3.4F * height),
        gap);
    const std::array<Rect, tool_buttons.size()> boxes{first, tidy, second, harder, box};
    for (std::size_t i = 0; i < tool_buttons.size(); ++i) {
        const ToolButton& button = tool_buttons[i];
        const bool running = working() && running_tool_ == button.tool;
        page.button({.name = button.name,
                     .box = boxes.at(i),
                     .text = running ? page.env.tr("Stop") : page.env.tr(button.text),
                     .icon = button.icon,
                     .emphasis = running ? Emphasis::selected : Emphasis::plain},
                    with(press, button.tool));
    }
    add_target_par(page, target_par, target_par_, step_par);
}

void GeneratorTools::mark_nudges(Page& page, Grid grid) const {
    if (nudge_offers_.latest != draft_.puzzle()) {
        return;
    }
    for (const deal::Nudge nudge : nudge_offers_.nudges.back()) {
        for (const std::optional<Cell> cell : {nudge.from, nudge.to}) {
            if (cell) {
                page.add(Highlight{grid.box(*cell), HighlightKind::hint});
            }
        }
    }
}

} // namespace chimp::ui
