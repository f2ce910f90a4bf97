#include "chimp/deal/tools.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "layout.hpp"
#include "levels.hpp"
#include "reasons.hpp"

namespace chimp::cli {
namespace {

std::string nudge_in_words(deal::Nudge nudge) {
    if (!nudge.from) {
        return fmt::format("{} added on {}", name(nudge.piece), name(nudge.to.value()));
    }
    return nudge.to ? fmt::format("{} moved from {} to {}", name(nudge.piece), name(*nudge.from),
                                  name(*nudge.to))
                    : fmt::format("{} removed from {}", name(nudge.piece), name(*nudge.from));
}

Json nudges_json(const std::vector<deal::Nudge>& nudges) {
    const auto cell_json = [](std::optional<Cell> cell) {
        return cell ? Json(name(*cell)) : Json();
    };
    Json all = Json::array();
    for (const deal::Nudge nudge : nudges) {
        all.push_back({{"piece", name(nudge.piece)},
                       {"from", cell_json(nudge.from)},
                       {"to", cell_json(nudge.to)}});
    }
    return all;
}

Json no_results() {
    return null_results({"board", "changes", "par"});
}

void print_tightened(Console& console, const InputLevel& level, const deal::ToolResult& result) {
    print_heading(console, level.reading.level->name, level.file == "-" ? "" : level.label());
    print_board(console, result.puzzle.board, result.puzzle.start);
    std::vector<std::string> changes(result.nudges.size());
    std::ranges::transform(result.nudges, changes.begin(), nudge_in_words);
    print_list(console, "changes", changes,
               level.pins().empty() ? R"(none: it can be won, and has no "needs" to make true)"
                                    : "none: it can be won, and every pin is true");
    print_fact(console, "par", result.par);
}

files::Problem refusal_problem(const InputLevel& level, const deal::ToolResult& result) {
    const files::LevelReading& reading = level.reading;
    switch (result.refusal.value()) {
    case deal::Refusal::lacks_pieces:
        return problem_at(
            reading.at_needs,
            fmt::format(
                R"("needs" has {}, which cannot happen with these balls, rings and filters: draw the ones that it calls for)",
                name(result.idea.value())));
    case deal::Refusal::answer_fails:
        return problem_at(
            reading.at_answer,
            R"("answer" does not win, and no nudges were found that mend it: see chimp check)");
    case deal::Refusal::answer_avoids_need:
        return problem_at(
            reading.at_answer,
            R"("answer" does not use all of "needs", and no nudges that keep it were found: take it out)");
    default:
        return problem_at(
            reading.at_board,
            "no nudges were found that make the level winnable and every pin true: bring the board "
            "nearer to its idea, or deal one with chimp deal --needs");
    }
}

Status report_refusal(Console& console, InputLevel& level, const deal::ToolResult& result,
                      solve::Budget budget) {
    if (result.refusal == deal::Refusal::too_big) {
        return report_too_big(console, level, budget, no_results());
    }
    level.reading.errors.push_back(refusal_problem(level, result));
    return report_level(console, level, no_results());
}

/// Only another version of the same level is replaced, and only if it has no comments to lose.
std::optional<std::string> why_not_replaced(const std::filesystem::path& path,
                                            const files::Level& level) {
    if (!files::is_there(path)) {
        return std::nullopt;
    }
    const files::LevelReading there = files::read_level(path);
    if (!there.draft || there.draft->name != level.name) {
        return "this file holds something other than this level: choose another file, or "
               "replace it with --force";
    }
    if (there.had_comments) {
        return "this has comments, which would be lost: choose another file, or replace it with "
               "--force";
    }
    return std::nullopt;
}

files::Level with_result(files::Level level, const deal::ToolResult& result) {
    if (result.puzzle != level.puzzle) {
        level.puzzle = result.puzzle;
        level.par = level.par ? std::optional(result.par) : std::nullopt;
        level.dealt.reset();
    }
    return level;
}

std::optional<std::string> write_out(const Arguments& arguments, const files::Level& level) {
    const std::filesystem::path path = files::to_path(arguments.out.value());
    if (*arguments.out == "-" || !path.has_filename() || files::is_folder(path)) {
        return "a level is written to a file, so give --out a name such as tight.json";
    }
    if (files::read_level(path).level == level) {
        return std::nullopt;
    }
    const std::optional<std::string> refusal =
        arguments.force ? std::nullopt : why_not_replaced(path, level);
    return refusal ? refusal : files::write_level(path, level);
}

} // namespace

Status tighten_command(const Arguments& arguments, Console& console) {
    InputLevel level = single_level(arguments, console);
    fail_unread_pins(level.reading);
    if (!level.reading.errors.empty()) {
        return report_level(console, level, no_results());
    }
    const deal::ToolResult result = deal::tighten(level.puzzle(), level.pins(), arguments.budget());
    if (result.refusal && result.refusal != deal::Refusal::already_true) {
        return report_refusal(console, level, result, arguments.budget());
    }
    if (const auto error = arguments.out
                               ? write_out(arguments, with_result(*level.reading.level, result))
                               : std::nullopt) {
        return report_level(console, {*arguments.out, files::failed_reading(*error)}, no_results());
    }
    print_tightened(console, level, result);
    if (arguments.out || !result.nudges.empty()) {
        print_fact(console, "file",
                   files::printable(arguments.out.value_or("none written: add --out FILE")));
    }
    return report_level(console, level,
                        {{"board", picture(result.puzzle)},
                         {"changes", nudges_json(result.nudges)},
                         {"par", result.par}});
}

} // namespace chimp::cli
