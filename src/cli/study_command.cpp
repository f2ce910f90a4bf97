#include "chimp/i18n/translator.hpp"
#include "chimp/solve/study.hpp"
#include "layout.hpp"
#include "levels.hpp"
#include "reasons.hpp"

#include <algorithm>
#include <iterator>

namespace chimp::cli {
namespace {

std::vector<std::string> pieces_in_words(const std::vector<solve::Piece>& pieces) {
    constexpr std::array kinds{"wall", "ice", "filter", "ball"};
    std::vector<std::string> words;
    words.reserve(pieces.size());
    for (const solve::Piece piece : pieces) {
        words.push_back(
            fmt::format("{} {}", kinds[static_cast<std::size_t>(piece.kind)], name(piece.cell)));
    }
    return words;
}

void print_ideas(Console& console, const std::optional<std::vector<solve::Idea>>& ideas) {
    if (ideas) {
        print_list(console, "ideas", names_of(*ideas));
    } else {
        print_fact(console, "ideas", "too big to tell");
    }
}

Json ideas_json(const std::optional<std::vector<solve::Idea>>& ideas) {
    return ideas ? Json(names_of(*ideas)) : Json();
}

void print_study(Console& console, const solve::LevelStudy& study) {
    std::vector<solve::Technique> only_for_par;
    std::ranges::set_difference(study.par_needs, study.needs, std::back_inserter(only_for_par));

    print_fact(console, "par", study.answer.moves.size());
    print_list(console, "answer", names_of(study.answer.moves));
    print_list(console, "needs", names_of(study.needs), "no technique");
    if (!only_for_par.empty()) {
        print_list(console, "and for par", names_of(only_for_par));
    }
    print_ideas(console, study.ideas);
    print_list(console, "useless", pieces_in_words(study.useless), "no piece");
    print_fact(console, "positions", i18n::with_commas(study.positions));
    print_fact(console, "lost", part_of(study.lost, study.positions));
    print_fact(
        console, "branching",
        fmt::format("{:.1f} legal moves at each step of the answer", branching(study.choices)));
    print_fact(console, "safe",
               fmt::format("{} of them keep it winnable", percent(safe_share(study.choices))));
    print_fact(
        console, "optimal",
        fmt::format("{} of them lie on a shortest answer", percent(optimal_share(study.choices))));
    print_fact(console, "random loses",
               fmt::format("{} of random plays reach a dead end",
                           percent(lost_share(study.random_plays))));
}

/// Studies a level that is too big to map. Its par, needs and useless pieces may still be provable.
Status study_unmapped(Console& console, InputLevel& level, solve::Budget budget) {
    Json results =
        null_results({"needs", "ideas", "useless", "branching", "safe", "optimal", "random_loses"});
    const Puzzle& puzzle = level.puzzle();
    const solve::SearchResult search_result =
        solve::solve_position(puzzle.board, puzzle.start, budget);
    if (search_result.verdict != solve::Verdict::winnable) {
        return report_too_big(console, level, budget, results);
    }
    print_level(console, level, puzzle.start);
    print_fact(console, "par", search_result.at_least);
    print_list(console, "answer", names_of(search_result.found));
    results["par"] = search_result.at_least;
    results["moves"] = names_of(search_result.found);
    if (const auto needs = solve::needs(puzzle, budget)) {
        print_list(console, "needs", names_of(*needs), "no technique");
        results["needs"] = names_of(*needs);
    } else {
        print_fact(console, "needs", "too big to tell");
    }
    const std::optional<std::vector<solve::Idea>> ideas = solve::needed_ideas(puzzle, budget);
    print_ideas(console, ideas);
    results["ideas"] = ideas_json(ideas);
    if (const auto useless = solve::useless_pieces(puzzle, level.pins(), budget)) {
        print_list(console, "useless", pieces_in_words(*useless), "no piece");
        results["useless"] = names_of(solve::cells_of(*useless));
    } else {
        print_fact(console, "useless", "too big to tell");
    }
    return report_too_big(console, level, budget, results);
}

Status study_level(Console& console, InputLevel& level, solve::Budget budget) {
    const std::optional<solve::LevelStudy> study =
        solve::study(level.puzzle(), budget, level.pins());
    if (!study) {
        return study_unmapped(console, level, budget);
    }
    const bool winnable = study->answer.verdict == solve::Verdict::winnable;
    if (winnable) {
        print_level(console, level, level.puzzle().start);
        print_study(console, *study);
    } else {
        add_board_error(level, unwinnable_message(level.puzzle(), budget));
    }
    return report_level(console, level,
                        {{"needs", names_of(study->needs)},
                         {"ideas", ideas_json(study->ideas)},
                         {"useless", names_of(solve::cells_of(study->useless))},
                         {"branching", branching(study->choices)},
                         {"safe", safe_share(study->choices)},
                         {"optimal", optimal_share(study->choices)},
                         {"random_loses", lost_share(study->random_plays)},
                         {"par_needs", names_of(study->par_needs)},
                         {"par", winnable ? Json(study->answer.moves.size()) : Json()},
                         {"moves", names_of(study->answer.moves)},
                         {"positions", study->positions},
                         {"lost", study->lost}});
}

} // namespace

Status study_command(const Arguments& arguments, Console& console) {
    return search_levels(arguments, console, study_level);
}

} // namespace chimp::cli
