#include "chimp/sort/text.hpp"

#include "chimp/unicode/unicode.hpp"

#include <algorithm>
#include <charconv>

namespace chimp::sort {
namespace {

std::optional<int> parse_tube_number(std::string_view text) {
    int number = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result read = std::from_chars(text.data(), end, number);
    if (read.ec != std::errc{} || read.ptr != end || number < 1 || number > max_tubes) {
        return std::nullopt;
    }
    return number - 1;
}

/// Returns true if some label is longer than one character, so that balls need a separator.
bool has_words(const Labels& labels) {
    return std::ranges::any_of(
        labels, [](const std::string& one) { return unicode::graphemes(one + one).size() != 2; });
}

/// Writes each tube in brackets with its empty places, so that a lone word is clearly one ball.
std::string in_lists(const TubeBoard& board, const Labels& labels) {
    std::string text;
    for (const Tube tube : board) {
        text += text.empty() ? "[" : ",[";
        for (int height = 0; height < board.capacity(); ++height) {
            text += height > 0 ? "," : "";
            text += height < tube.size() ? label(tube[height], labels) : "-";
        }
        text += ']';
    }
    return text;
}

} // namespace

std::string label(int colour, const Labels& labels) {
    return labels.empty() ? std::string(1, static_cast<char>('A' + colour)) : labels[colour];
}

std::string name(const TubeBoard& board, const Labels& labels) {
    const char* const between_balls = has_words(labels) ? " " : "";
    std::string text;
    for (const Tube tube : board) {
        text += text.empty() ? "" : ",";
        text += tube.empty() ? "-" : "";
        for (int height = 0; height < tube.size(); ++height) {
            text += height > 0 ? between_balls : "";
            text += label(tube[height], labels);
        }
    }
    return text;
}

std::optional<TubeBoard> parse_board(std::string_view text) {
    const auto balls_of = [&](int colour) { return std::ranges::count(text, 'A' + colour); };
    const std::ptrdiff_t capacity = balls_of(0);
    const std::ptrdiff_t tubes = std::ranges::count(text, ',') + 1;
    int colours = 0;
    while (colours < max_colours && balls_of(colours) == capacity) {
        ++colours;
    }
    if (capacity < min_capacity || capacity > max_capacity || colours < min_colours ||
        tubes > max_tubes) {
        return std::nullopt;
    }
    TubeBoard board(static_cast<int>(tubes), static_cast<int>(capacity));
    int tube = 0;
    for (const char letter : text) {
        if (letter == ',') {
            ++tube;
        } else if (letter >= 'A' && letter < 'A' + colours && room(board, tube) > 0) {
            board[tube].push(letter - 'A');
        }
    }
    // The loop skips invalid characters, so writing the board back detects any that there were.
    return name(board) == text ? std::optional(board) : std::nullopt;
}

std::string name(const ParsedBoard& reading) {
    const TubeBoard& board = reading.board.value();
    const std::string plain = name(board, reading.labels);
    const bool is_clear = !has_words(reading.labels) || read_board(plain).board == board;
    return is_clear ? plain : in_lists(board, reading.labels);
}

std::string name(Pour pour) {
    return std::to_string(pour.from + 1) + '>' + std::to_string(pour.to + 1);
}

std::optional<Pour> parse_pour(std::string_view text) {
    const std::size_t arrow = text.find('>');
    if (arrow == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<int> from = parse_tube_number(text.substr(0, arrow));
    const std::optional<int> to = parse_tube_number(text.substr(arrow + 1));
    if (!from || !to) {
        return std::nullopt;
    }
    return Pour{*from, *to};
}

} // namespace chimp::sort
