#include "chimp/files/sort_fault.hpp"

#include "chimp/files/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace chimp::files {
namespace {

std::string character_name(char32_t code) {
    return code > ' ' && code <= '~' ? fmt::format("'{}'", static_cast<char>(code))
                                     : fmt::format("the character U+{:04X}", std::uint32_t{code});
}

std::vector<std::string> miscounts_in_words(const sort::TextFault& fault) {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> words;
    for (const auto& [colour, balls] : fault.miscounts) {
        if (words.size() == most_named) {
            words.emplace_back("and so on");
            break;
        }
        words.push_back(fmt::format("colour {} has {}", colour, counted(balls, "ball")));
    }
    return words;
}

std::string too_much_in_a_tube(const sort::TextFault& fault) {
    if (fault.kind == sort::TextFaultKind::overfull_tube) {
        return fmt::format(
            "tube {} has {} balls, but a tube holds {}, as many as there are of a colour",
            fault.tube + 1, fault.count, fault.capacity);
    }
    return fmt::format(
        "tube {} has {} places, but a tube holds {}, as many as there are of a colour",
        fault.tube + 1, fault.count, fault.capacity);
}

std::string both_readings(const sort::TextFault& fault) {
    if (fault.kind == sort::TextFaultKind::two_readings) {
        return fmt::format("the board adds up in two ways, as \"{}\" and as \"{}\": write each "
                           "tube in brackets, with commas between its balls",
                           fault.readings.at(0), fault.readings.at(1));
    }
    return fmt::format("the board adds up in two ways, as \"{}\" with a tube in each column and as "
                       "\"{}\" with one in each row: draw a floor such as +--+ under columns, or "
                       "begin each row with a label such as Tube 1",
                       fault.readings.at(0), fault.readings.at(1));
}

} // namespace

std::string describe(const sort::TextFault& fault) {
    using sort::TextFaultKind;
    constexpr std::string_view example = "ABCA,BBCA,CCAB,-,-";
    const int tube = fault.tube + 1;
    switch (fault.kind) {
    case TextFaultKind::too_long:
        return fmt::format("this is too long to be a board: write a board like {}", example);
    case TextFaultKind::not_utf8:
        return std::string(not_utf8_message);
    case TextFaultKind::stray_character:
        return fmt::format("{} cannot be a ball: use letters or digits, and write a board like {}",
                           character_name(fault.character), example);
    case TextFaultKind::no_balls:
        return fmt::format("there are no balls: write a board like {}", example);
    case TextFaultKind::only_labels:
        return "labels cannot be told from balls here: write each tube on a line of its own";
    case TextFaultKind::blank_tube:
        return fmt::format("tube {} is blank: write - for an empty tube, or drop the comma", tube);
    case TextFaultKind::ball_above_gap:
        return fmt::format("tube {} has a ball above a gap: write each tube from its floor up",
                           tube);
    case TextFaultKind::too_many_tubes:
        return fmt::format("the board has {} tubes, but the most is {}", fault.count,
                           sort::max_tubes);
    case TextFaultKind::miscounted:
        return fmt::format("{}, but each colour needs {} to fill a tube",
                           fmt::join(miscounts_in_words(fault), ", "), fault.capacity);
    case TextFaultKind::bad_colours:
        return fmt::format("the board has {}, but it needs {} to {}",
                           counted(fault.count, "colour"), sort::min_colours, sort::max_colours);
    case TextFaultKind::bad_capacity:
        return fmt::format("each colour has {}, but a tube holds {} to {}",
                           counted(fault.capacity, "ball"), sort::min_capacity, sort::max_capacity);
    case TextFaultKind::overfull_tube:
    case TextFaultKind::too_many_places:
        return too_much_in_a_tube(fault);
    case TextFaultKind::hidden_ball:
        return "the board has hidden balls, and an answer needs the colour of every one";
    case TextFaultKind::unpaired_bracket:
        return fmt::format("the bracket {} has no partner", character_name(fault.character));
    case TextFaultKind::outside_list:
        return "this is outside the brackets: write every tube as a list, and [] for an empty one";
    case TextFaultKind::zero_in_doubt:
        return "the board adds up with 0 as a colour and with 0 as an empty place: write - for an "
               "empty place, or give the colour another name";
    case TextFaultKind::two_readings:
    case TextFaultKind::rows_or_columns:
        return both_readings(fault);
    case TextFaultKind::crooked_picture:
        return "the rows of these upright tubes do not line up: write - for each empty place";
    case TextFaultKind::order_in_doubt:
        return "the text does not make clear which end of a tube comes first: leave only \"top "
               "first\" or \"bottom first\" in it";
    }
    return {};
}

std::string describe(sort::TextWarning warning) {
    using sort::TextWarning;
    switch (warning) {
    case TextWarning::blank_lines:
        return "blank lines are not tubes: write - for an empty one";
    case TextWarning::counts_passed_over:
        return "the numbers at the top were taken for counts, and not for a tube";
    case TextWarning::tubes_from_counts:
        return "empty tubes were added, to make up the number on the first line";
    case TextWarning::values_passed_over:
        return "what stands beside the lists of balls was passed over";
    case TextWarning::single_balls:
        return "each ball was taken for a tube: write each tube on a line of its own";
    case TextWarning::said_top_first:
        return "each tube was read from its top, as the text says";
    case TextWarning::taken_as_upright:
        return "the text was read as a picture, with a tube in each column";
    }
    return {};
}

} // namespace chimp::files
