#include "chimp/files/sort_fault.hpp"

#include "chimp/files/text.hpp"

#include <fmt/format.h>

namespace chimp::files {
namespace {

constexpr std::string_view example = "ABCA,BBCA,CCAB,-,-";

std::string stray_character(const i18n::Translator& tr, char32_t code) {
    if (code > ' ' && code <= '~') {
        return tr("'{}' cannot be a ball: use letters or digits, and write a board like {}",
                  static_cast<char>(code), example);
    }
    return tr("the character U+{:04X} cannot be a ball: use letters or digits, and write a board "
              "like {}",
              std::uint32_t{code}, example);
}

std::string miscounted(const i18n::Translator& tr, const sort::TextFault& fault) {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> counts;
    for (const auto& [label, balls] : fault.miscounts) {
        if (counts.size() == most_named) {
            counts.push_back(tr("and so on"));
            break;
        }
        counts.push_back(
            tr.plural("colour {1} has {0} ball", "colour {1} has {0} balls", balls, label));
    }
    // TRANSLATORS: The first placeholder is a list such as "colour A has 5 balls".
    return tr("{}, but each colour needs {} to fill a tube", tr.list(counts), fault.capacity);
}

std::string too_much_in_a_tube(const i18n::Translator& tr, const sort::TextFault& fault) {
    if (fault.kind == sort::TextFaultKind::overfull_tube) {
        return tr.plural(
            "tube {1} has {0} ball, but a tube holds {2}, as many as there are of a colour",
            "tube {1} has {0} balls, but a tube holds {2}, as many as there are of a colour",
            fault.count, fault.tube + 1, fault.capacity);
    }
    return tr.plural(
        "tube {1} has {0} place, but a tube holds {2}, as many as there are of a colour",
        "tube {1} has {0} places, but a tube holds {2}, as many as there are of a colour",
        fault.count, fault.tube + 1, fault.capacity);
}

std::string both_readings(const i18n::Translator& tr, const sort::TextFault& fault) {
    if (fault.kind == sort::TextFaultKind::two_readings) {
        return tr("the board adds up in two ways, as \"{}\" and as \"{}\": write each tube in "
                  "brackets, with commas between its balls",
                  fault.readings.at(0), fault.readings.at(1));
    }
    return tr("the board adds up in two ways, as \"{}\" with a tube in each column and as \"{}\" "
              "with one in each row: draw a floor such as +--+ under columns, or begin each row "
              "with a label such as Tube 1",
              fault.readings.at(0), fault.readings.at(1));
}

std::string doubtful_order(const i18n::Translator& tr, const sort::TextFault& fault) {
    if (fault.kind == sort::TextFaultKind::order_in_doubt) {
        return tr("the text does not make clear which end of a tube comes first: leave only \"top "
                  "first\" or \"bottom first\" in it");
    }
    return tr("the text says that the bottom comes first, but upright tubes are read with their "
              "tops in the first row: put the top row first, and remove those words");
}

} // namespace

std::string describe(const sort::TextFault& fault, const i18n::Translator& tr) {
    using sort::TextFaultKind;
    const int tube = fault.tube + 1;
    switch (fault.kind) {
    case TextFaultKind::too_long:
        return tr("this is too long to be a board: write a board like {}", example);
    case TextFaultKind::not_utf8:
        return std::string(not_utf8_message);
    case TextFaultKind::stray_character:
        return stray_character(tr, fault.character);
    case TextFaultKind::no_balls:
        return tr("there are no balls: write a board like {}", example);
    case TextFaultKind::only_labels:
        return tr("labels cannot be told from balls here: write each tube on a line of its own");
    case TextFaultKind::blank_tube:
        return tr("tube {} is blank: write - for an empty tube, or drop the comma", tube);
    case TextFaultKind::ball_above_gap:
        return tr("tube {} has a ball above a gap: write each tube from its floor up", tube);
    case TextFaultKind::too_many_tubes:
        return tr.plural("the board has {} tube, but the most is {}",
                         "the board has {} tubes, but the most is {}", fault.count,
                         sort::max_tubes);
    case TextFaultKind::miscounted:
        return miscounted(tr, fault);
    case TextFaultKind::bad_colours:
        return tr.plural("the board has {} colour, but it needs {} to {}",
                         "the board has {} colours, but it needs {} to {}", fault.count,
                         sort::min_colours, sort::max_colours);
    case TextFaultKind::bad_capacity:
        return tr.plural("each colour has {} ball, but a tube holds {} to {}",
                         "each colour has {} balls, but a tube holds {} to {}", fault.capacity,
                         sort::min_capacity, sort::max_capacity);
    case TextFaultKind::overfull_tube:
    case TextFaultKind::too_many_places:
        return too_much_in_a_tube(tr, fault);
    case TextFaultKind::hidden_ball:
        return tr("the board has hidden balls, and an answer needs the colour of every one");
    case TextFaultKind::unpaired_bracket:
        return tr("the bracket '{}' has no partner", static_cast<char>(fault.character));
    case TextFaultKind::outside_list:
        return tr(
            "this is outside the brackets: write every tube as a list, and [] for an empty one");
    case TextFaultKind::zero_in_doubt:
        return tr(
            "the board adds up with 0 as a colour and with 0 as an empty place: write - for an "
            "empty place, or give the colour another name");
    case TextFaultKind::two_readings:
    case TextFaultKind::rows_or_columns:
        return both_readings(tr, fault);
    case TextFaultKind::crooked_picture:
        return tr("the rows of these upright tubes do not line up: write - for each empty place");
    case TextFaultKind::order_in_doubt:
    case TextFaultKind::picture_from_floor:
        return doubtful_order(tr, fault);
    case TextFaultKind::single_balls:
        return describe(sort::TextWarning::single_balls, tr);
    }
    return {};
}

std::string describe(sort::TextWarning warning, const i18n::Translator& tr) {
    using sort::TextWarning;
    switch (warning) {
    case TextWarning::blank_lines:
        return tr("blank lines are not tubes: write - for an empty one");
    case TextWarning::counts_passed_over:
        return tr("the numbers at the top were taken for counts, and not for a tube");
    case TextWarning::tubes_from_counts:
        return tr("empty tubes were added, to make up the number on the first line");
    case TextWarning::values_passed_over:
        return tr("what stands beside the lists of balls was passed over");
    case TextWarning::single_balls:
        return tr("each ball was taken for a tube: write each tube on a line of its own");
    case TextWarning::said_top_first:
        return tr("each tube was read from its top, as the text says");
    case TextWarning::taken_as_upright:
        return tr("the text was read as a picture, with a tube in each column");
    }
    return {};
}

} // namespace chimp::files
