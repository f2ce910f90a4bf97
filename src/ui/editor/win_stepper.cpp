#include "editor/win_stepper.hpp"

#include "board/move_markers.hpp"
#include "editor/editor_labels.hpp"
#include "kit/focus.hpp"
#include "kit/parts.hpp"

#include "chimp/rules/notation.hpp"

#include <fmt/format.h>

#include <utility>

namespace chimp::ui {

std::vector<WinStepper::Win> WinStepper::known_wins() const {
    if (!analysis_.search_result || analysis_.search_result->found.empty()) {
        return {};
    }
    std::vector<Win> all{
        {analysis_.par() ? tr.in_context("win", "Shortest") : tr.in_context("win", "Best found"),
         analysis_.search_result->found}};
    if (is_answer(analysis_.puzzle, analysis_.pins.answer)) {
        all.push_back({tr("Your answer"), analysis_.pins.answer});
    }
    for (const auto& [idea, moves] : analysis_.wins_without) {
        all.push_back({tr("Without: {}", idea_text(tr, idea)), moves,
                       std::ranges::count(analysis_.pins.needs, idea) > 0});
    }
    // The first way is skipped, because it is the shortest answer, which is already listed.
    const std::size_t ways = analysis_.ways ? analysis_.ways->wins.size() : 0;
    for (std::size_t i = 1; i < ways; ++i) {
        all.push_back(
            {analysis_.ways->is_complete ? tr("Way {} of {}", i + 1, ways) : tr("Way {}", i + 1),
             analysis_.ways->wins[i]});
    }
    return all;
}

void WinStepper::advance() {
    wins_ = known_wins();
    if (puzzle_ != analysis_.puzzle || pins_ != analysis_.pins || chosen_ >= wins_.size()) {
        puzzle_ = analysis_.puzzle;
        pins_ = analysis_.pins;
        is_players_choice_ = false;
    }
    if (!is_players_choice_) {
        const auto way_round = std::ranges::find_if(wins_, &Win::goes_round_pin);
        chosen_ =
            way_round == wins_.end() ? 0 : static_cast<std::size_t>(way_round - wins_.begin());
    }
    const std::vector<Move> moves = wins_.empty() ? std::vector<Move>{} : wins_[chosen_].moves;
    if (std::exchange(moves_, moves) != moves) {
        step_.reset();
    }
}

std::vector<Move> WinStepper::moves_played() const {
    return {moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(step_.value_or(0))};
}

void WinStepper::cycle_win(int by) {
    chosen_ = wrapped_step(chosen_, by, wins_.size());
    is_players_choice_ = true;
    moves_ = wins_[chosen_].moves;
    step_ = 0;
}

void WinStepper::step(int by) {
    const int to = step_ ? static_cast<int>(*step_) + by : 0;
    step_ = to >= 0 && to <= std::ssize(moves_) ? std::optional<std::size_t>(to) : std::nullopt;
}

bool WinStepper::stop() {
    return std::exchange(step_, std::nullopt).has_value();
}

void WinStepper::show_choice(Page& page, Rect box, const HandlerOf<int>& press) const {
    const float scale = page.env.scale();
    const bool has_others = wins_.size() > 1;
    box = add_stepper(page, box, {.name = "previous_win", .icon = Icon::up, .enabled = has_others},
                      {.name = "next_win", .icon = Icon::down, .enabled = has_others}, press);
    std::string text = wins_.empty() ? tr("Ways to win") : wins_[chosen_].title;
    // A long title takes both lines, and leaves none for the number of moves.
    if (!wins_.empty() && 0.8F * page.env.text_width(text, 17 * scale) <= box.width) {
        text = fmt::format("{}\n{}", text, tr.plural("{} move", "{} moves", moves_.size()));
    }
    const Tone known = !wins_.empty() && wins_[chosen_].goes_round_pin ? Tone::accent : Tone::cream;
    page.add(Label{box, text, 17 * scale, wins_.empty() ? Tone::dim : known, Align::centre, 2});
}

std::string WinStepper::step_text() const {
    if (!step_) {
        return !wins_.empty() && wins_[chosen_].goes_round_pin ? tr("Show this win")
                                                               : tr("Show the answer");
    }
    return *step_ == moves_.size()
               ? tr.in_context("last step of a win", "Won")
               : tr("{} of {}: {}", *step_ + 1, moves_.size(), name(moves_[*step_]));
}

void WinStepper::show_stepper(Page& page, Rect box, const HandlerOf<int>& press) const {
    const float scale = page.env.scale();
    box = add_stepper(page, box, {.name = "step_back", .icon = Icon::left, .enabled = stepping()},
                      {.name = "step", .icon = Icon::right, .enabled = !moves_.empty()}, press);
    page.add(Label{box.inset(4 * scale), step_text(), 19 * scale,
                   moves_.empty() ? Tone::dim : Tone::cream});
}

void WinStepper::show_step(Page& page, Grid grid) const {
    const Position position = play_legal(puzzle_, moves_played()).position;
    add_position(page.view, {puzzle_.board, position, grid});
    if (step_.value() < moves_.size()) {
        const Move move = moves_[*step_];
        add_arrow(page.view, grid, move, position.at(move.from).value().colour);
    }
}

void WinStepper::show_way_round(Page& page, Grid grid) const {
    if (wins_.empty() || !wins_[chosen_].goes_round_pin) {
        return;
    }
    Position position = puzzle_.start;
    for (const Move move : moves_) {
        add_arrow(page.view, grid, move, position.at(move.from).value().colour);
        position = apply(puzzle_.board, position, move);
    }
}

} // namespace chimp::ui
