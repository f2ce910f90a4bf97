#include "kit/labels.hpp"
#include "kit/parts.hpp"
#include "own_board/own_board.hpp"
#include "own_board/shared_parts.hpp"
#include "tubes/pour_animation.hpp"
#include "tubes/tube_art.hpp"

#include "chimp/modes/ball_sort.hpp"

namespace chimp::ui {
namespace {

/// Words a step as one line of the copied answer. The `number` counts from 1.
std::string copied_step(const i18n::Translator& tr, std::size_t number,
                        const sort::TubeBoard& before, sort::Pour pour) {
    return tr.plural("{1}. Pour {0} ball from {2} into {3} ({4})",
                     "{1}. Pour {0} balls from {2} into {3} ({4})", poured_count(before, pour),
                     number, pour.from + 1, pour.to + 1, tr(label(Tint{before[pour.from].top()})));
}

class PourStepper final : public Screen {
public:
    PourStepper(Host host, const FollowPours& answer)
        : Screen(host), pours_(answer.pours), labels_(answer.labels), positions_{answer.board},
          per_row_(answer.across), animation_(env(), cues(), answer.board) {
        for (const sort::Pour pour : pours_) {
            positions_.push_back(sort::apply(positions_.back(), pour));
        }
    }

    void shown() override { advance(); }
    void advance() override { animation_.advance(rack()); }

    bool turn_page(int by) override {
        step(by);
        return true;
    }

    bool act(Command command) override {
        const bool is_on_steps = focus() == "previous" || focus() == "next";
        switch (command.action) {
        case Action::left:
        case Action::right:
            if (is_on_steps) {
                set_focus(command.action == Action::left ? "previous" : "next");
                step(command.action == Action::left ? -1 : 1);
            }
            return is_on_steps;
        case Action::undo:
        case Action::redo:
            step(command.action == Action::undo ? -1 : 1);
            return true;
        case Action::restart:
            step(-pours_done_);
            return true;
        case Action::copy:
            copy();
            return true;
        default:
            return false;
        }
    }

    void lay_out(Page& page) const override {
        page.view.screen = "sort_answer";
        page.view.own_board = own_board_facts(position(), pours_, pours_done_);
        page.header_width = layout().header_width;
        const float right = add_header_buttons(
            page, {{{.name = "play", .text = tr("Play"), .icon = Icon::play, .enabled = !is_over()},
                    calling(&PourStepper::play)},
                   {{.name = "copy", .text = tr("Copy"), .icon = Icon::copy},
                    calling(&PourStepper::copy)},
                   {{.name = "copy_steps", .text = tr("Copy steps"), .icon = Icon::page},
                    calling(&PourStepper::copy_steps)},
                   {{.name = "restart", .text = tr("Restart"), .icon = Icon::restart},
                    calling(&PourStepper::restart)}});
        add_header(page, tr("The answer"), right);
        add_dial(page, layout().dial, "across", tr("{} in the first row", per_row_),
                 calling(&PourStepper::step_per_row));
        add_rack(page.view);
        add_steps(page, layout().steps);
        page.prefer("next");
    }

private:
    struct StepperLayout {
        float header_width = 0;
        Rect dial;
        Rect rack;
        Rect steps;
    };

    StepperLayout compact_layout() const {
        const float scale = env().scale();
        auto [header_width, column, beside] = workspace(env(), header_height);
        const Rect dial = cut_top(column, button_side * scale, 6 * scale);
        const Rect steps = cut_bottom(column, 88 * scale, 8 * scale);
        return {header_width, dial, env().is_low() ? beside : column, steps};
    }

    StepperLayout layout() const {
        if (env().is_compact()) {
            return compact_layout();
        }
        const float scale = env().scale();
        const auto narrowed = [&](Rect row, float width) {
            return centred(row.centre(),
                           {std::min(row.width, width * env().text_scale()), row.height});
        };
        Rect area = menu_area(env(), {1500, 1300}, 90);
        const Rect dial = cut_top(area, 42 * scale, 6 * scale);
        const float row_limit = area.width / 9;
        const Rect steps = cut_bottom(area, text_room(env(), 76, row_limit), 8 * scale);
        return {env().size.width, narrowed(dial, 380), area, narrowed(steps, 780)};
    }

    Rack rack() const { return numbered_rack(env(), layout().rack, position(), per_row_); }
    const sort::TubeBoard& position() const { return positions_[pours_done_]; }
    bool is_over() const { return pours_done_ == std::ssize(pours_); }

    void step(int by) {
        const int wanted = std::clamp(pours_done_ + by, 0, static_cast<int>(pours_.size()));
        if (wanted != pours_done_) {
            pours_done_ = wanted;
            animation_.follow(position());
        }
    }

    void step_per_row(int by) {
        per_row_ =
            std::clamp(per_row_ + by, Rack::min_tubes_per_row(position()), position().tube_count());
        advance();
    }

    // These buttons give the focus back to Next, so that Left and Right go on stepping.
    void restart() {
        step(-pours_done_);
        set_focus("next");
    }
    void copy() {
        copy_position(*this, position(), labels_);
        set_focus("next");
    }

    void copy_steps() {
        std::string text;
        for (std::size_t step = 0; step < pours_.size(); ++step) {
            text += copied_step(tr, step + 1, positions_[step], pours_[step]) + '\n';
        }
        copy_text(text, tr("Copied the steps."));
        set_focus("next");
    }

    void play() { requests().open(modes::painted_sort_round(position())); }

    void add_rack(View& view) const {
        const Rack tubes = rack();
        view.add(Panel{tubes.tray(), Surface::well, 26 * env().scale()});
        std::vector<int> ends;
        if (!is_over()) {
            ends = {pours_[pours_done_].from, pours_[pours_done_].to};
            add_pour_source(view, tubes, ends.front());
            add_pour_target(view, tubes, ends.back());
        }
        add_tube_numbers(view, tubes, ends);
        animation_.show(view, is_over() ? ends : std::vector{ends.back()});
    }

    /// Neither button is ever disabled, so that the focus stays where it is.
    void add_steps(Page& page, Rect row) const {
        const float scale = env().scale();
        Rect middle = add_stepper(page, row, {.name = "previous", .icon = Icon::left},
                                  {.name = "next",
                                   .icon = Icon::right,
                                   .emphasis = is_over() ? Emphasis::plain : Emphasis::primary},
                                  calling(&PourStepper::step));
        middle = centred(middle.centre(), {middle.width - 16 * scale, middle.height});
        page.add(Panel{middle, Surface::well, 18 * scale});
        middle = middle.inset(6 * scale);
        if (is_over()) {
            page.add(Label{middle,
                           tr.plural("Sorted in {} pour.", "Sorted in {} pours.", pours_.size()),
                           28 * scale, Tone::good});
            return;
        }
        const sort::Pour pour = pours_[pours_done_];
        const Tint tint{position()[pour.from].top()};
        Rect swatch = cut_left(middle, (env().is_compact() ? 1.1F : 1.44F) * middle.height);
        page.add(Label{cut_top(middle, 0.4F * middle.height),
                       tr("Step {} of {}", pours_done_ + 1, pours_.size()), 19 * scale, Tone::dim});
        const std::string instruction =
            tr.plural("Pour {} ball from {} into {}", "Pour {} balls from {} into {}",
                      poured_count(position(), pour), pour.from + 1, pour.to + 1);
        page.add(Label{middle, instruction, (env().is_compact() ? 22.0F : 28.0F) * scale,
                       Tone::cream, Align::centre, env().is_compact() ? 2 : 1});
        page.add(Label{cut_bottom(swatch, 0.375F * swatch.height), tr(label(tint)), 18 * scale});
        page.add(SoftBall{swatch.centre(), 19 * scale, tint});
    }

    std::vector<sort::Pour> pours_;
    OwnLabels labels_;
    std::vector<sort::TubeBoard> positions_; ///< The board before each pour, and after the last.
    int per_row_;
    int pours_done_ = 0;
    PourAnimation animation_;
};

} // namespace

std::unique_ptr<Screen> make_pour_stepper(Host host, const FollowPours& answer) {
    return std::make_unique<PourStepper>(host, answer);
}

} // namespace chimp::ui
