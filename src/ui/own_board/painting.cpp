#include "own_board/painting.hpp"

#include "chimp/sort/text.hpp"

namespace chimp::ui {
namespace {

bool is_ball(OptionalTint place) {
    return place.has_value();
}

bool has_no_balls(const PaintedTube& tube) {
    return std::ranges::none_of(tube, is_ball);
}

/// Returns how many places there are from the tube's floor up to and including its highest ball.
int painted_height(const PaintedTube& tube) {
    return static_cast<int>(tube.rend() - std::find_if(tube.rbegin(), tube.rend(), is_ball));
}

/// Guesses the tint that is left to paint: a partly painted one, or else one that is unused.
int missing_tint(const Painting& painting, OptionalTint brush) {
    const BallCounts counts = ball_counts(settled_board(painting));
    const auto is_begun = [&](int count) { return count > 0 && count < painting.capacity(); };
    if (const auto begun = std::ranges::find_if(counts, is_begun); begun != counts.end()) {
        return static_cast<int>(begun - counts.begin());
    }
    return brush && counts[*brush] == 0
               ? *brush
               : static_cast<int>(std::ranges::min_element(counts) - counts.begin());
}

/// Paints the gaps under balls and, if `to_the_brim` is set, the places above the balls too.
Painting with_gaps_painted(Painting painting, int tint, bool to_the_brim) {
    for (PaintedTube& tube : painting.tubes) {
        const int height =
            to_the_brim && !has_no_balls(tube) ? painting.capacity() : painted_height(tube);
        std::replace(tube.begin(), tube.begin() + height, OptionalTint{}, OptionalTint{tint});
    }
    return painting;
}

} // namespace

Painting painting_of(const sort::TubeBoard& board, OwnLabels labels) {
    Painting painting{.labels = std::move(labels)};
    for (const sort::Tube balls : board) {
        PaintedTube& tube = painting.tubes.emplace_back(board.capacity());
        for (int height = 0; height < balls.size(); ++height) {
            tube[height] = balls[height];
        }
    }
    return painting;
}

sort::TubeBoard settled_board(const Painting& painting) {
    sort::TubeBoard board(painting.tube_count(), painting.capacity());
    for (int tube = 0; tube < painting.tube_count(); ++tube) {
        for (const OptionalTint place : painting.tubes[tube]) {
            if (place) {
                board[tube].push(*place);
            }
        }
    }
    return board;
}

BallCounts ball_counts(const sort::TubeBoard& board) {
    BallCounts counts{};
    for (sort::Tube tube : board) {
        for (; !tube.empty(); tube.pop(1)) {
            ++counts[tube.top()];
        }
    }
    return counts;
}

std::optional<int> tube_with_gap(const Painting& painting) {
    for (int tube = 0; tube < painting.tube_count(); ++tube) {
        if (!std::ranges::is_partitioned(painting.tubes[tube], is_ball)) {
            return tube;
        }
    }
    return std::nullopt;
}

bool is_valid_board(const Painting& painting) {
    const BallCounts counts = ball_counts(settled_board(painting));
    const auto complete = std::ranges::count(counts, painting.capacity());
    return complete >= sort::min_colours &&
           complete + std::ranges::count(counts, 0) == sort::max_colours &&
           !tube_with_gap(painting);
}

std::optional<int> next_place(const PaintedTube& tube, OptionalTint brush) {
    const auto height =
        brush ? static_cast<int>(std::ranges::find_if_not(tube, is_ball) - tube.begin())
              : painted_height(tube) - 1;
    return height >= 0 && height < std::ssize(tube) ? std::optional(height) : std::nullopt;
}

std::optional<int> tube_with_room(const Painting& painting, int from) {
    for (int tube = from; tube < painting.tube_count(); ++tube) {
        if (!std::ranges::all_of(painting.tubes[tube], is_ball)) {
            return tube;
        }
    }
    return std::nullopt;
}

Painting typed_into(Painting painting, int tube, int tint) {
    std::vector<PaintedTube>& tubes = painting.tubes;
    const auto used = static_cast<int>(
        tubes.rend() - std::find_if_not(tubes.rbegin(), tubes.rend(), has_no_balls));
    tubes[tube][next_place(tubes[tube], tint).value()] = tint;
    if (used == 0 || used + sort::usual_spares == painting.tube_count()) {
        tubes.resize(std::min(std::max(used, tube + 1) + sort::usual_spares, sort::max_tubes),
                     PaintedTube(painting.capacity()));
    }
    return painting;
}

std::optional<Painting> with_rest_filled(const Painting& painting, OptionalTint brush) {
    const int tint = missing_tint(painting, brush);
    for (const bool to_the_brim : {true, false}) {
        Painting filled = with_gaps_painted(painting, tint, to_the_brim);
        if (is_valid_board(filled) && !is_valid_board(painting) && tube_with_room(filled, 0)) {
            return filled;
        }
    }
    return std::nullopt;
}

std::optional<Painting> with_tube_count(Painting painting, int tubes) {
    while (painting.tube_count() > tubes) {
        const auto last =
            std::find_if(painting.tubes.rbegin(), painting.tubes.rend(), has_no_balls);
        if (last == painting.tubes.rend()) {
            return std::nullopt;
        }
        painting.tubes.erase(last.base() - 1);
    }
    painting.tubes.resize(tubes, PaintedTube(painting.capacity()));
    return painting;
}

std::optional<Painting> with_capacity(Painting painting, int capacity) {
    for (PaintedTube& tube : painting.tubes) {
        if (painted_height(tube) > capacity) {
            return std::nullopt;
        }
        tube.resize(capacity);
    }
    return painting;
}

std::string saved_text(const Painting& painting) {
    std::string text;
    for (const PaintedTube& tube : painting.tubes) {
        text += text.empty() ? "" : ",";
        for (const OptionalTint place : tube) {
            text += place ? sort::label(*place) : ".";
        }
    }
    return text;
}

Painting saved_painting(std::string_view text, OwnLabels labels) {
    Painting painting{{{}}, std::move(labels)};
    for (const char letter : text) {
        const int tint = letter - 'A';
        if (letter == ',') {
            painting.tubes.emplace_back();
        } else {
            painting.tubes.back().push_back(
                tint >= 0 && tint < sort::max_colours ? OptionalTint{tint} : OptionalTint{});
        }
    }
    const auto has_capacity = [&](const PaintedTube& tube) {
        return std::ssize(tube) == painting.capacity();
    };
    const bool is_valid = saved_text(painting) == text && painting.tube_count() > 1 &&
                          painting.tube_count() <= sort::max_tubes &&
                          painting.capacity() >= sort::min_capacity &&
                          painting.capacity() <= sort::max_capacity &&
                          std::ranges::all_of(painting.tubes, has_capacity);
    constexpr sort::TubeBoard blank(7, sort::usual_capacity);
    return is_valid ? painting : painting_of(blank);
}

} // namespace chimp::ui
