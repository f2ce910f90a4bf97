#include "sort/sort_table.hpp"

namespace chimp::screens {
namespace {

/// The frame alone is faint on the dark rack. A lifted ball hides the pointer over the mouth.
void add_tube_focus(View& view, const Rack& rack, int tube) {
    view.add(Highlight{rack.berths()[tube], Attention::focus});
    view.add(Symbol{Icon::down, rack.mouth(tube), 0.7F * rack.pitch()});
}

void add_pour_hint(View& view, const Rack& rack, const Hint& hint) {
    const std::optional<sort::Pour> pour = sort::parse_pour(hint.move);
    if (hint.step == 0 || !pour) {
        return;
    }
    view.add(Highlight{rack.glass(pour->from).inset(-0.17F * rack.pitch()), Attention::hint});
    if (hint.step > 1) {
        view.add(Marker{.sign = Sign::arrow,
                        .centre = rack.mouth(pour->to),
                        .cell = 1.6F * rack.pitch(),
                        .colour = Colour::yellow,
                        .way = Direction::down});
    }
}

} // namespace

SortTable::SortTable(Context& context, const sort::Board& board)
    : context_(context), attempt_({board}), analysis_(context.launch.wake), pourer_(context),
      flights_(context, board) {}

void SortTable::restore(const files::SavedAttempt& saved) {
    attempt_.restore(saved);
    show_change();
}

void SortTable::play(const std::string& move) {
    take(sort::parse_pour(move));
}

void SortTable::rewound(Rewind /*how*/, std::size_t /*was_done*/) {
    show_change();
}

void SortTable::take(std::optional<sort::Pour> pour) {
    if (pour) {
        attempt_.play(*pour);
        show_change();
    } else {
        flights_.lift(pourer_.lift());
    }
}

void SortTable::show_change() {
    pourer_.let_go();
    flights_.follow(board());
}

play::Prospect SortTable::prospect(std::size_t done) const {
    const sort::Answer& found = analysis_.answer(attempt_.position(done));
    if (const std::optional<int> remaining = par(found)) {
        return {static_cast<int>(attempt_.history().moves_made(done)) + *remaining};
    }
    return {.lost = found.verdict == sort::Verdict::unsortable};
}

std::vector<std::string> SortTable::answer(std::size_t done) const {
    std::vector<std::string> moves;
    for (const sort::Pour pour : analysis_.answer(attempt_.position(done)).pours) {
        moves.push_back(name(pour));
    }
    return moves;
}

void SortTable::advance() {
    analysis_.pursue(std::array{attempt_.position(0), board()});
    flights_.advance();
}

void SortTable::point(const Pointer& pointer) {
    if (flights_.rack()) {
        take(pourer_.point(pointer, board(), *flights_.rack()));
    }
}

void SortTable::steer(Command command) {
    if (flights_.rack()) {
        take(pourer_.steer(command, board(), *flights_.rack()));
    }
}

bool SortTable::drop_hold() {
    flights_.lift(std::nullopt);
    return pourer_.let_go();
}

Rack SortTable::rack_within(Rect area) const {
    return {area, board(), 80 * context_.scale()};
}

Size SortTable::size_within(Size room) const {
    const Rect tray = rack_within({0, 0, room.width, room.height}).tray();
    return {tray.width, tray.height};
}

/// The lifted tube, and those that can take its balls.
std::vector<int> SortTable::lit_tubes() const {
    std::vector<int> lit;
    if (const std::optional<Lift>& lift = pourer_.lift()) {
        for (int tube = 0; tube < board().tube_count(); ++tube) {
            if (tube == lift->tube || is_legal(board(), {lift->tube, tube})) {
                lit.push_back(tube);
            }
        }
    }
    return lit;
}

void SortTable::show(Page& page, Rect box, const Guidance& guidance) {
    const Rack rack = rack_within(box);
    flights_.stand_in(rack);
    page.add(Panel{rack.tray(), Surface::well, 26 * context_.scale()});
    if (guidance.in_play && context_.shows_focus()) {
        add_tube_focus(page.view, rack, pourer_.cursor());
    }
    add_pour_hint(page.view, rack, guidance.hint);
    flights_.show(page.view, lit_tubes());

    const std::optional<int> hovered = pourer_.hovered();
    if (guidance.in_play && hovered && (pourer_.lift() || !board()[*hovered].empty())) {
        page.view.cursor = Cursor::hand;
    }
    const std::optional<Lift>& lift = pourer_.lift();
    page.view.sort = SortFacts{name(board()), lift ? std::optional(lift->tube + 1) : std::nullopt,
                               pourer_.cursor() + 1};
}

std::string SortTable::hint_words(const Hint& hint) const {
    return hint.step == 1 ? "Pour from the marked tube. Ask again to see where."
                          : "Pour the marked tube into the one under the yellow arrow.";
}

std::string SortTable::dead_end_words() const {
    if (prospect(0).lost) {
        return "This board cannot be sorted at all.";
    }
    return choices(board()).empty() ? "No pour is left. Let’s undo."
                                    : "These can’t be sorted from here. Let’s undo.";
}

Speech SortTable::remark() const {
    return pourer_.refusal().empty() ? Speech{}
                                     : Speech{"Not there", std::string(pourer_.refusal())};
}

} // namespace chimp::screens
