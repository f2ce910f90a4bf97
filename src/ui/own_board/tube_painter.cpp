#include "kit/focus.hpp"
#include "kit/parts.hpp"
#include "own_board/appraisal.hpp"
#include "own_board/own_board.hpp"
#include "own_board/painter_layout.hpp"
#include "own_board/painting_art.hpp"
#include "own_board/painting_history.hpp"
#include "own_board/position_parts.hpp"
#include "own_board/tint_palette.hpp"
#include "tubes/reading_notices.hpp"
#include "tubes/tube_art.hpp"

#include "chimp/modes/ball_sort.hpp"
#include "chimp/sort/tints.hpp"

#include <fmt/format.h>

namespace chimp::ui {
namespace {

std::string tube_control(int tube) {
    return fmt::format("tube_{}", tube + 1);
}

class TubePainter final : public Screen {
public:
    TubePainter(Host host, files::Progress& progress, const session::Wake& wake)
        : Screen(host), history_(progress), job_(wake) {
        appraise_afresh();
    }

    void advance() override {
        if (std::optional<Appraisal> found = job_.take()) {
            appraisal_ = std::move(found);
        }
    }

    void point(const Pointer& pointer) override {
        hovered_ = rack().tube_at(pointer.at);
        if (pointer.phase == Phase::down && hovered_) {
            stroke_ = {pointer.at, pointer.secondary ? std::nullopt : brush_};
            set_focus(tube_control(*hovered_));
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
        if (const std::optional<int> tint = tint_typed(press)) {
            if (!press.repeat) {
                type(*tint);
            }
            return true;
        }
        const std::optional<int> tube = focused_tube();
        if (!tube || (press.key != "Delete" && press.key != "Backspace")) {
            return false;
        }
        const bool steps_back = press.key == "Backspace" && *tube > 0 && board()[*tube].empty();
        const int erased = steps_back ? *tube - 1 : *tube;
        set_focus(tube_control(erased));
        paint_next(erased, std::nullopt);
        return true;
    }

    bool turn(int by) override {
        choose(brush_after(brush_, by));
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
            // Along the header, although the panel below is nearer.
            if (focus() != "paste") {
                return false;
            }
            set_focus("back");
            return true;
        case Action::next:
        case Action::previous:
            return env().device == Device::pad && turn(command.action == Action::next ? 1 : -1);
        case Action::undo:
        case Action::redo:
            retrace(command.action == Action::undo ? -1 : 1);
            return true;
        case Action::hint:
            is_whole(painting()) ? show_answer() : fill_rest();
            return true;
        case Action::copy:
            copy();
            return true;
        default:
            return false;
        }
    }

    bool pasted(const std::string& text) override {
        const sort::Reading reading = sort::read_board(text);
        if (reading.board) {
            requests().open(CheckTubes{text});
        } else {
            if (is_worth_mending(reading)) {
                change_to(painting_of(sort::in_named_tints(*reading.unfinished, reading.labels)));
            }
            cues().notices.remark(refusal_of(tr, *reading.fault));
        }
        tell_warnings(tr, cues().notices, reading);
        return true;
    }

    bool dropped(const std::string& path) override { return paste_file(*this, path); }

    bool lead_to(const ScreenName& next) override {
        const auto* const agreed = std::get_if<PaintTubes>(&next);
        if (agreed != nullptr && agreed->checked) {
            change_to(painting_of(*agreed->checked, agreed->labels));
        }
        return agreed != nullptr;
    }

    void lay_out(Page& page) const override {
        page.view.screen = "sort_painter";
        page.view.working = job_.busy();
        page.view.own_board = facts_of(board(), pours());
        const float right =
            add_header_buttons(page, {{{.name = "copy", .text = tr("Copy"), .icon = Icon::copy},
                                       calling(&TubePainter::copy)},
                                      {{.name = "paste", .text = tr("Paste"), .icon = Icon::paste},
                                       asking_for(AskClipboard{})}});
        add_header(page, tr("Solve my board"), "", right);
        const PainterLayout layout = painter_layout(env());
        add_rack(page);
        add_dial(page, layout.tubes_dial, "tubes",
                 tr.plural("{} tube", "{} tubes", board().tube_count()),
                 calling(&TubePainter::step_tubes));
        add_dial(page, layout.capacity_dial, "capacity", tr("{} to a tube", board().capacity()),
                 calling(&TubePainter::step_capacity));
        add_tint_palette(page, layout.palette, board(), brush_, calling(&TubePainter::choose));
        add_tools(page, layout.tools);
        add_outcome(page, layout);
        page.prefer(focus_after(focus(), tube_control(0)));
    }

private:
    /// A press that is still held, and paints wherever it is dragged.
    struct Stroke {
        Point at;
        TubeBrush brush;
        bool has_painted = false;
    };

    const Painting& painting() const { return history_.current(); }
    sort::Board board() const { return settled(painting()); }
    Rack rack() const { return numbered_rack(env(), painter_layout(env()).rack, board()); }
    std::vector<sort::Pour> pours() const {
        return appraisal_ ? appraisal_->answer.pours : std::vector<sort::Pour>{};
    }

    /// A text that does not add up replaces painted balls only if it is nearly a board.
    bool is_worth_mending(const sort::Reading& reading) const {
        return reading.unfinished && reading.unfinished->tube_count() >= fewest_painted_tubes &&
               ((reading.fault->capacity >= sort::min_capacity &&
                 2 * reading.fault->miscounts.size() <= reading.labels.size()) ||
                std::ranges::all_of(board(), &sort::Tube::empty));
    }

    std::optional<int> focused_tube() const {
        for (int tube = 0; tube < board().tube_count(); ++tube) {
            if (focus() == tube_control(tube)) {
                return tube;
            }
        }
        return std::nullopt;
    }

    void appraise_afresh() {
        appraisal_.reset();
        job_.cancel();
        if (is_whole(painting())) {
            job_.start([start = board()](const std::atomic<bool>& cancelled) {
                return appraise(start, {.cancel = &cancelled});
            });
        }
    }

    void retrace(int by) {
        if (history_.can_step(by)) {
            history_.step(by);
            appraise_afresh();
        }
    }

    void change_to(const Painting& changed) {
        stroke_.reset();
        if (changed != painting()) {
            history_.push(changed, false);
            appraise_afresh();
        }
    }

    void paint(std::optional<TubePlace> place, TubeBrush brush) {
        if (!place || painting().tubes[place->tube][place->height] == brush) {
            cues().sound(Cue::bump);
            return;
        }
        Painting changed = painting();
        changed.tubes[place->tube][place->height] = brush;
        history_.push(changed, stroke_ && std::exchange(stroke_->has_painted, true));
        appraise_afresh();
        cues().sound(Cue::land, Colour::none, place->height);
    }

    void paint_next(int tube, TubeBrush brush) {
        const std::optional<int> height = next_place(painting().tubes[tube], brush);
        paint(height ? std::optional(TubePlace{tube, *height}) : std::nullopt, brush);
    }

    void extend_stroke(Point to) {
        const Stroke before = stroke_.value();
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

    /// Fills the next place, from the tube that has the focus on.
    void type(int tint) {
        const std::optional<int> tube = tube_with_room(painting(), focused_tube().value_or(0));
        if (!tube) {
            cues().sound(Cue::bump);
            return;
        }
        cues().sound(Cue::land, Colour::none, board()[*tube].size());
        set_focus(tube_control(*tube));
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
        if (by > 0 ? tubes <= sort::max_tubes : tubes >= fewest_painted_tubes) {
            resize_to(with_tube_count(painting(), tubes));
        } else {
            cues().notices.remark(tr.plural("A board has {1} to {0} tube.",
                                            "A board has {1} to {0} tubes.", sort::max_tubes,
                                            fewest_painted_tubes));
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

    void choose(TubeBrush brush) { brush_ = brush; }
    void turn_over() { change_to(painting_of(upside_down(board()), painting().labels)); }
    void clear() { change_to(painting_of({board().tube_count(), board().capacity()})); }

    void copy() {
        if (const std::optional<int> tube = tube_with_gap(painting())) {
            cues().notices.remark(gap_in(tr, *tube));
        } else {
            copy_position(*this, board(), painting().labels);
        }
    }

    void play() { requests().open(modes::painted_sort_round(board())); }

    void show_answer() {
        if (!pours().empty()) {
            requests().open(FollowPours{board(), pours(), painting().labels, rack().across()});
        }
    }

    void add_rack(Page& page) const {
        const Rack tubes = rack();
        page.add(Panel{tubes.tray(), Surface::well, 26 * env().scale()});
        for (int tube = 0; tube < board().tube_count(); ++tube) {
            page.area(tube_control(tube), tubes.slots()[tube]);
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
        page.button(tool(0, "undo", Icon::undo, history_.can_step(-1)),
                    calling(&TubePainter::retrace, -1), tr("Undo"));
        page.button(tool(1, "redo", Icon::redo, history_.can_step(1)),
                    calling(&TubePainter::retrace, 1), tr("Redo"));
        page.button(tool(2, "turn_over", Icon::turn), calling(&TubePainter::turn_over),
                    tr("Turn the tubes over"));
        page.button(tool(3, "clear", Icon::broom), calling(&TubePainter::clear),
                    tr("Empty the tubes"));
    }

    void add_outcome(Page& page, const PainterLayout& layout) const {
        const float scale = env().scale();
        add_standpoint(page, layout.standpoint, standpoint_on(tr, painting(), appraisal_));
        if (with_rest_filled(painting(), brush_)) {
            page.button(
                {"fill", layout.onward, tr("Fill the rest"), Icon::pencil, Emphasis::primary},
                calling(&TubePainter::fill_rest));
            return;
        }
        Rect row = layout.onward;
        page.button({"play", cut_left(row, 0.42F * row.width, 8 * scale), tr("Play"), Icon::play,
                     Emphasis::plain, is_whole(painting()) && !is_sorted(board())},
                    calling(&TubePainter::play));
        page.button({"answer", row, tr.in_context("noun", "Answer"), Icon::wand, Emphasis::primary,
                     !pours().empty()},
                    calling(&TubePainter::show_answer));
    }

    PaintingHistory history_;
    std::optional<Stroke> stroke_;
    TubeBrush brush_ = 0;
    std::optional<int> hovered_;
    std::optional<Appraisal> appraisal_; ///< Of the board on show.
    session::Job<Appraisal> job_;
};

} // namespace

std::unique_ptr<Screen> make_tube_painter(Host host, files::Progress& progress,
                                          const session::Wake& wake) {
    return std::make_unique<TubePainter>(host, progress, wake);
}

} // namespace chimp::ui
