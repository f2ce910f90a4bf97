#include "kit/focus.hpp"
#include "kit/parts.hpp"
#include "own_board/own_board.hpp"
#include "own_board/painter_layout.hpp"
#include "own_board/painting_art.hpp"
#include "own_board/painting_model.hpp"
#include "own_board/shared_parts.hpp"
#include "own_board/tint_palette.hpp"
#include "tubes/reading_notices.hpp"
#include "tubes/tube_art.hpp"

#include "chimp/modes/ball_sort.hpp"
#include "chimp/modes/colour_words.hpp"
#include "chimp/sort/tints.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

std::string tube_area_name(int tube) {
    return fmt::format("tube_{}", tube + 1);
}

class TubePainter final : public Screen {
public:
    TubePainter(Host host, files::Progress& progress, const session::Wake& wake)
        : Screen(host), model_(progress, wake) {}

    void advance() override { model_.collect_report(); }

    void point(const Pointer& pointer) override {
        hovered_ = rack().tube_at(pointer.at);
        if (pointer.phase == Phase::down && hovered_) {
            stroke_ = {pointer.at, pointer.secondary ? std::nullopt : brush_};
            set_focus(tube_area_name(*hovered_));
            paint(place_pressed(rack(), painting(), pointer.at, stroke_->brush), stroke_->brush);
        } else if (pointer.phase == Phase::move && stroke_) {
            extend_stroke(pointer.at);
        } else {
            stroke_.reset();
        }
    }

    void interrupted() override { stroke_.reset(); }

    bool key(const KeyPress& press) override {
        stroke_.reset();
        if (const std::optional<int> tint = tint_for_key(press)) {
            if (!press.repeat) {
                type_ball(*tint);
            }
            return true;
        }
        const std::optional<int> tube = focused_tube();
        if (!tube || (press.key != "Delete" && press.key != "Backspace")) {
            return false;
        }
        const bool steps_back = press.key == "Backspace" && *tube > 0 && board()[*tube].empty();
        const int erased = steps_back ? *tube - 1 : *tube;
        set_focus(tube_area_name(erased));
        paint_next(erased, std::nullopt);
        return true;
    }

    bool turn_page(int by) override {
        choose_brush(brush_after(brush_, by));
        return true;
    }

    bool act(Command command) override {
        stroke_.reset();
        switch (command.action) {
        case Action::confirm:
            if (focused_tube() && !command.repeat) {
                paint_next(*focused_tube(), brush_);
            }
            return focused_tube().has_value();
        case Action::left:
            // Left from Paste stays in the header, although a control below is nearer.
            if (focus() != "paste") {
                return false;
            }
            set_focus("back");
            return true;
        case Action::next:
        case Action::previous:
            if (env().device == Device::pad) {
                choose_brush(brush_after(brush_, command.action == Action::next ? 1 : -1));
            }
            return env().device == Device::pad;
        case Action::undo:
        case Action::redo:
            model_.step(command.action == Action::undo ? -1 : 1);
            return true;
        case Action::hint:
            is_valid_board(painting()) ? show_answer() : fill_rest();
            return true;
        case Action::copy:
            copy();
            return true;
        default:
            return false;
        }
    }

    bool pasted(const std::string& text) override {
        const sort::ParsedBoard reading = sort::read_board(text);
        if (reading.board) {
            requests().open(CheckTubes{text});
        } else {
            if (should_load_unfinished(reading)) {
                change_to(painting_of(
                    sort::in_named_tints(*reading.unfinished, modes::in_english(reading.labels))));
            }
            cues().notices.remark(refusal_of(tr, *reading.fault));
        }
        tell_warnings(tr, cues().notices, reading);
        return true;
    }

    bool dropped(const std::string& path) override { return paste_file(*this, path); }

    bool takes_over_opening(const ScreenName& next) override {
        const auto* const agreed = std::get_if<PaintTubes>(&next);
        if (agreed != nullptr && agreed->checked) {
            change_to(painting_of(*agreed->checked, agreed->labels));
        }
        return agreed != nullptr;
    }

    void lay_out(Page& page) const override {
        page.view.screen = "sort_painter";
        page.view.working = model_.is_solving();
        page.view.own_board = own_board_facts(board(), pours());
        const PainterLayout layout = painter_layout(env());
        page.header_width = layout.header_width;
        const float right =
            add_header_buttons(page, {{{.name = "copy", .text = tr("Copy"), .icon = Icon::copy},
                                       calling(&TubePainter::copy)},
                                      {{.name = "paste", .text = tr("Paste"), .icon = Icon::paste},
                                       asking_for(AskClipboard{})}});
        add_header(page, tr("Solve my board"), right);
        add_rack(page);
        add_dial(page, layout.tubes_dial, "tubes",
                 tr.plural("{} tube", "{} tubes", board().tube_count()),
                 calling(&TubePainter::step_tubes));
        add_dial(page, layout.capacity_dial, "capacity",
                 tr.plural("{} to a tube", "{} to a tube", board().capacity()),
                 calling(&TubePainter::step_capacity));
        add_tint_palette(page, layout.palette, board(), brush_,
                         calling(&TubePainter::choose_brush));
        add_tools(page, layout.tools);
        add_status_and_buttons(page, layout);
        page.prefer(focus_after(focus(), tube_area_name(0)));
    }

private:
    /// A press that is still held, and paints every place that it is dragged over.
    struct PaintStroke {
        Point at;
        OptionalTint brush;
        bool has_painted = false;
    };

    const Painting& painting() const { return model_.current(); }
    sort::TubeBoard board() const { return settled_board(painting()); }
    Rack rack() const { return numbered_rack(env(), painter_layout(env()).rack, board()); }
    std::vector<sort::Pour> pours() const {
        return model_.report() ? model_.report()->answer.pours : std::vector<sort::Pour>{};
    }

    /// A pasted board with wrong ball counts replaces painted balls only if it is nearly right.
    bool should_load_unfinished(const sort::ParsedBoard& reading) const {
        return reading.unfinished && reading.unfinished->tube_count() >= min_painted_tubes &&
               ((reading.fault->capacity >= sort::min_capacity &&
                 2 * reading.fault->miscounts.size() <= reading.labels.size()) ||
                std::ranges::all_of(board(), &sort::Tube::empty));
    }

    std::optional<int> focused_tube() const {
        for (int tube = 0; tube < board().tube_count(); ++tube) {
            if (focus() == tube_area_name(tube)) {
                return tube;
            }
        }
        return std::nullopt;
    }

    void step_history(int by) { model_.step(by); }

    void change_to(const Painting& changed) {
        stroke_.reset();
        if (changed != painting()) {
            model_.push(changed, false);
        }
    }

    void paint(std::optional<TubePlace> place, OptionalTint brush) {
        if (!place || painting().tubes[place->tube][place->height] == brush) {
            cues().sound(Cue::bump);
            return;
        }
        Painting changed = painting();
        changed.tubes[place->tube][place->height] = brush;
        model_.push(changed, stroke_ && std::exchange(stroke_->has_painted, true));
        cues().sound(Cue::land, Colour::none, place->height);
    }

    void paint_next(int tube, OptionalTint brush) {
        const std::optional<int> height = next_place(painting().tubes[tube], brush);
        paint(height ? std::optional(TubePlace{tube, *height}) : std::nullopt, brush);
    }

    void extend_stroke(Point to) {
        const PaintStroke before = stroke_.value();
        stroke_->at = to;
        for (const TubePlace place : places_crossed(rack(), painting(), before.at, to)) {
            if (painting().tubes[place.tube][place.height] != before.brush) {
                paint(place, before.brush);
            }
        }
    }

    void fill_rest() {
        if (const std::optional<Painting> filled = with_rest_filled(painting(), brush_)) {
            change_to(*filled);
            cues().sound(Cue::land);
        }
    }

    /// Puts a typed ball in the focused tube or, if that is full, in the next one with room.
    void type_ball(int tint) {
        const std::optional<int> tube = tube_with_room(painting(), focused_tube().value_or(0));
        if (!tube) {
            cues().sound(Cue::bump);
            return;
        }
        cues().sound(Cue::land, Colour::none, board()[*tube].size());
        set_focus(tube_area_name(*tube));
        change_to(typed_into(painting(), *tube, tint));
    }

    void resize_to(const std::optional<Painting>& resized) {
        if (resized) {
            change_to(*resized);
        } else {
            cues().notices.remark(tr("There would be no room for the balls. Take some out first."));
        }
    }

    void step_tubes(int by) {
        const int tubes = board().tube_count() + by;
        if (by > 0 ? tubes <= sort::max_tubes : tubes >= min_painted_tubes) {
            resize_to(with_tube_count(painting(), tubes));
        } else {
            cues().notices.remark(tr.plural("A board has {1} to {0} tube.",
                                            "A board has {1} to {0} tubes.", sort::max_tubes,
                                            min_painted_tubes));
        }
    }

    void step_capacity(int by) {
        const int capacity = board().capacity() + by;
        if (capacity >= sort::min_capacity && capacity <= sort::max_capacity) {
            resize_to(with_capacity(painting(), capacity));
        } else {
            cues().notices.remark(tr.plural("A tube holds {1} to {0} ball.",
                                            "A tube holds {1} to {0} balls.", sort::max_capacity,
                                            sort::min_capacity));
        }
    }

    void choose_brush(OptionalTint brush) { brush_ = brush; }
    void turn_over() { change_to(painting_of(upside_down(board()), painting().labels)); }
    void clear() { change_to(painting_of({board().tube_count(), board().capacity()})); }

    void copy() {
        if (const std::optional<int> tube = tube_with_gap(painting())) {
            cues().notices.remark(gap_message(tr, *tube));
        } else {
            copy_position(*this, board(), painting().labels);
        }
    }

    void play() { requests().open(modes::painted_sort_round(board())); }

    void show_answer() {
        if (!pours().empty()) {
            requests().open(
                FollowPours{board(), pours(), painting().labels, rack().tubes_per_row()});
        }
    }

    void add_rack(Page& page) const {
        const Rack tubes = rack();
        page.add(Panel{tubes.tray(), Surface::well, 26 * env().scale()});
        for (int tube = 0; tube < board().tube_count(); ++tube) {
            page.area(tube_area_name(tube), tubes.slots()[tube]);
        }
        if (focused_tube() && env().shows_focus()) {
            add_tube_focus(page.view, tubes, *focused_tube());
        }
        add_painting(page.view, tubes, painting());
        add_tube_numbers(page.view, tubes);
        page.view.cursor = hovered_ ? Cursor::hand : Cursor::arrow;
    }

    void add_tools(Page& page, Rect row) const {
        const auto tool = [&](int place, const std::string& name, Icon icon, bool enabled = true) {
            const Rect box = grid_box(row, 4, 1, 4 * env().scale(), place);
            return Button{.name = name, .box = box, .icon = icon, .enabled = enabled};
        };
        page.button(tool(0, "undo", Icon::undo, model_.can_step(-1)),
                    calling(&TubePainter::step_history, -1), tr("Undo"));
        page.button(tool(1, "redo", Icon::redo, model_.can_step(1)),
                    calling(&TubePainter::step_history, 1), tr("Redo"));
        page.button(tool(2, "turn_over", Icon::turn), calling(&TubePainter::turn_over),
                    tr("Turn the tubes over"));
        page.button(tool(3, "clear", Icon::broom), calling(&TubePainter::clear),
                    tr("Empty the tubes"));
    }

    void add_status_and_buttons(Page& page, const PainterLayout& layout) const {
        const float scale = env().scale();
        add_painter_status(page, layout.status, painter_status(tr, painting(), model_.report()));
        if (with_rest_filled(painting(), brush_)) {
            page.button(
                {"fill", layout.main_buttons, tr("Fill the rest"), Icon::pencil, Emphasis::primary},
                calling(&TubePainter::fill_rest));
            return;
        }
        Rect row = layout.main_buttons;
        page.button({"play",
                     cut_left(row, (env().is_compact() ? 0.46F : 0.42F) * row.width, 8 * scale),
                     tr("Play"), Icon::play, Emphasis::plain,
                     is_valid_board(painting()) && !is_sorted(board())},
                    calling(&TubePainter::play));
        page.button({"answer", row, tr.in_context("noun", "Answer"), Icon::wand, Emphasis::primary,
                     !pours().empty()},
                    calling(&TubePainter::show_answer));
    }

    PaintingModel model_;
    std::optional<PaintStroke> stroke_;
    OptionalTint brush_ = 0;
    std::optional<int> hovered_;
};

} // namespace

std::unique_ptr<Screen> make_tube_painter(Host host, files::Progress& progress,
                                          const session::Wake& wake) {
    return std::make_unique<TubePainter>(host, progress, wake);
}

} // namespace chimp::ui
