#pragma once

#include "chimp/sort/text.hpp"

// Ways to write a board with one tube after another.

namespace chimp::test {

/// One way to write a board. In `tube_start`, a % stands for the tube's number.
struct Form {
    std::string start;
    std::string tube_start;
    std::string between_balls;
    std::string tube_end;
    std::string between_tubes;
    std::string end;
    std::string empty_tube;
    std::string empty_place; ///< Pads every tube to its height.
    std::string quote;
};

inline std::vector<Form> forms() {
    return {
        {.between_balls = " ", .between_tubes = ", ", .empty_tube = "-"},
        {.between_balls = " ", .between_tubes = "\n", .end = "\n", .empty_tube = "-"},
        {.between_balls = ",", .between_tubes = "\n", .empty_tube = "-"},
        {.between_balls = ",", .between_tubes = " | ", .empty_tube = "-"},
        {.between_balls = ";", .between_tubes = "|", .empty_tube = "-"},
        {.between_balls = ",", .between_tubes = "/", .empty_place = "none"},
        {.start = "\uFEFF", .between_balls = ";", .between_tubes = "\r\n", .empty_tube = "empty"},
        {.between_balls = "\t", .between_tubes = "\n", .empty_place = "None"},
        {.between_balls = " ", .between_tubes = ", ", .empty_place = "empty"},
        {.between_balls = ", ", .between_tubes = ",\n", .empty_place = "air", .quote = "'"},
        {.start = "# mine?\n\n",
         .between_balls = " ",
         .tube_end = " // a, b",
         .between_tubes = "\n",
         .empty_tube = "_"},
        {.start = "Level 7:\n",
         .tube_start = "Tube %: ",
         .between_balls = " ",
         .between_tubes = "\n"},
        {.tube_start = "%. ", .between_balls = ", ", .between_tubes = "\n"},
        {.tube_start = "Tube #%: ", .between_balls = " ", .between_tubes = "\n"},
        {.tube_start = "Tube %:\n", .between_balls = " ", .between_tubes = "\n"},
        {.tube_start = "- ", .between_balls = ", ", .between_tubes = "\n", .empty_tube = "empty"},
        {"tubes:\n", "  - [", ", ", "]", "\n"},
        {.tube_start = "%) ", .between_balls = " ", .between_tubes = "\n"},
        {"[", "[", ", ", "]", ", ", "]"},
        {"tubes = (", "(", " ", ")", "\n", ")"},
        {"{\"tubes\": [\n", " [\n  ", ",\n  ", "\n ]", ",\n", "\n]}\n", "", "", "\""},
    };
}

inline std::string written(const sort::TubeBoard& board, const sort::Labels& labels,
                           const Form& form) {
    std::string text = form.start;
    for (int tube = 0; tube < board.tube_count(); ++tube) {
        std::string start = form.tube_start;
        if (const std::size_t mark = start.find('%'); mark != std::string::npos) {
            start.replace(mark, 1, std::to_string(tube + 1));
        }
        text += (tube > 0 ? form.between_tubes : "") + start;
        text += board[tube].empty() ? form.empty_tube : "";
        const int places = form.empty_place.empty() ? board[tube].size() : board.capacity();
        for (int height = 0; height < places; ++height) {
            text += (height > 0 ? form.between_balls : "") + form.quote;
            text += height < board[tube].size() ? labels[board[tube][height]] : form.empty_place;
            text += form.quote;
        }
        text += form.tube_end;
    }
    return text + form.end;
}

inline sort::Labels numbered(const std::string& stem) {
    sort::Labels labels;
    for (int number = 1; number <= sort::max_colours; ++number) {
        labels.push_back(stem + std::to_string(number));
    }
    return labels;
}

inline sort::Labels letters() {
    sort::Labels labels;
    for (int colour = 0; colour < sort::max_colours; ++colour) {
        labels.push_back(sort::label(colour));
    }
    return labels;
}

} // namespace chimp::test
