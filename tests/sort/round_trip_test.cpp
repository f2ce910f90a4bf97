// However a board is written, it is read as that board or refused, and never read as another.

#include "boards.hpp"
#include "chimp/sort/tints.hpp"
#include "forms.hpp"
#include "support/catch.hpp"
#include "support/sweep.hpp"

namespace chimp::test {
namespace {

/// One way to draw upright tubes. Cells are padded to one width if `is_aligned`.
struct Drawing {
    std::string edge;
    std::string between;
    std::string empty_place;
    bool is_aligned = false;
    bool has_names = false;
    std::string under_names;
    std::string floor;
};

std::vector<Drawing> drawings() {
    return {
        {.between = " ", .empty_place = "."},
        {.between = " ", .empty_place = "-", .is_aligned = true},
        {.between = ", ", .empty_place = "empty"},
        {.between = ","},
        {.between = "\t", .has_names = true},
        {.between = ";", .has_names = true},
        {.edge = "|", .between = "|", .has_names = true, .under_names = "|---|---|---|\n"},
        {.edge = "|", .between = "| |", .is_aligned = true, .floor = "+-+ +-+ +-+\n"},
    };
}

std::string drawn(const sort::TubeBoard& board, const sort::Labels& labels,
                  const Drawing& drawing) {
    const auto row = [&](auto cell_of) {
        std::string line = drawing.edge;
        for (int tube = 0; tube < board.tube_count(); ++tube) {
            std::string cell = cell_of(tube);
            cell.resize(drawing.is_aligned ? 8 : cell.size(), ' ');
            line += (tube > 0 ? drawing.between : "") + cell;
        }
        return line + drawing.edge + '\n';
    };
    std::string text;
    if (drawing.has_names) {
        text =
            row([](int tube) { return "Tube " + std::to_string(tube + 1); }) + drawing.under_names;
    }
    for (int height = board.capacity() - 1; height >= 0; --height) {
        text += row([&](int tube) {
            return height < board[tube].size() ? labels[board[tube][height]] : drawing.empty_place;
        });
    }
    return text + drawing.floor;
}

/// Draws the tubes in two rows, as most games show them.
std::string in_two_rows(const sort::TubeBoard& board, const sort::Labels& labels,
                        const Drawing& drawing) {
    const int half = (board.tube_count() + 1) / 2;
    sort::TubeBoard upper(half, board.capacity());
    sort::TubeBoard lower(board.tube_count() - half, board.capacity());
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        (tube < half ? upper[tube] : lower[tube - half]) = board[tube];
    }
    return drawn(upper, labels, drawing) + '\n' + drawn(lower, labels, drawing);
}

/// Makes a small board, as those are the most likely to be valid when misread. Half are mid-game.
sort::TubeBoard small_tubes(std::mt19937& random) {
    const auto below = [&](int count) { return static_cast<int>(random() % count); };
    const int colours = sort::min_colours + below(4);
    const int spares = below(3);
    sort::TubeBoard board(colours + spares, sort::min_capacity + below(3));
    const int in_use = colours + below(2) * spares;
    for (int ball = 0; ball < colours * board.capacity();) {
        if (const int tube = below(in_use); room(board, tube) > 0) {
            board[tube].push(ball++ / board.capacity());
        }
    }
    std::swap(board[below(board.tube_count())], board[board.tube_count() - 1]);
    return board;
}

/// Forms in which the separators of balls and of tubes could be taken for each other.
std::vector<Form> doubtful_forms(const sort::TubeBoard& board) {
    std::vector<Form> doubtful{
        {.between_balls = ";", .between_tubes = ",", .empty_tube = "-"},
        {.between_balls = ",", .between_tubes = ";", .empty_tube = "-"},
        {.between_balls = "|", .between_tubes = ", ", .empty_tube = "-"},
        {.between_balls = "/", .between_tubes = ",", .empty_place = "-"},
    };
    // With no empty tube, such a text may be the game's own form of another board.
    if (std::ranges::any_of(board, &sort::Tube::empty)) {
        doubtful.push_back({.between_balls = ",", .between_tubes = " ", .empty_tube = "-"});
        doubtful.push_back({.between_balls = "|", .between_tubes = " ", .empty_place = "."});
    }
    return doubtful;
}

/// Turns one space into a line break, as a mail program does to a long line.
std::string wrapped(std::string line, std::mt19937& random) {
    const std::size_t space = line.find(' ', random() % line.size());
    return space == std::string::npos ? line : line.replace(space, 1, "\n");
}

struct Sample {
    std::string text;
    sort::ReadingOptions options;
};

/// Writes the board in each drawing and in each form, from the floor or from the top.
std::vector<Sample> samples_of(const sort::TubeBoard& board, const sort::Labels& labels,
                               std::mt19937& random) {
    const sort::BoardSize size = size_of(board);
    const bool is_bare_square = size.spares == 0 && size.colours == size.capacity;
    std::vector<Sample> samples;
    for (const Drawing& drawing : drawings()) {
        samples.push_back({drawn(board, labels, drawing), {.upright = is_bare_square}});
        if (board.tube_count() > 3) {
            samples.push_back({in_two_rows(board, labels, drawing)});
        }
    }
    samples.push_back({wrapped(written(board, labels, forms().front()), random)});
    for (const Form& form : doubtful_forms(board)) {
        samples.push_back({written(board, labels, form)});
    }
    for (const Form& form : forms()) {
        const bool is_said = random() % 3 == 0;
        const bool is_flagged = random() % 3 == 0;
        const sort::TubeBoard shown = is_said || is_flagged ? upside_down(board) : board;
        samples.push_back({(is_said ? "# from the top down\n" : "") + written(shown, labels, form),
                           {.top_first = is_flagged}});
    }
    return samples;
}

TEST_CASE("a board in any form is read as itself or refused") {
    const std::array label_sets{letters(), sort::tint_names(), numbered(""), numbered("c")};
    int texts = 0;
    int refused = 0;
    for (std::uint32_t seed = 0; seed < sweep_size(40U); ++seed) {
        std::mt19937 random(seed);
        const sort::TubeBoard board = small_tubes(random);
        const sort::Labels& labels = label_sets[seed % label_sets.size()];
        const Form plain{.between_balls = " ", .between_tubes = ","};
        for (const Sample& sample : samples_of(board, labels, random)) {
            const sort::ParsedBoard reading = sort::read_board(sample.text, sample.options);
            ++texts;
            refused += reading.board ? 0 : 1;
            if (reading.board) {
                CAPTURE(seed, sample.text);
                REQUIRE(written(*reading.board, reading.labels, plain) ==
                        written(board, labels, plain));
            }
        }
    }
    // A reader that refused everything would pass the checks above.
    CAPTURE(refused, texts);
    CHECK(refused * 10 < texts);
}

} // namespace
} // namespace chimp::test
