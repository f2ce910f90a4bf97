#include "chimp/files/text.hpp"
#include "chimp/solve/study.hpp"
#include "commands.hpp"
#include "layout.hpp"
#include "levels.hpp"

#include <algorithm>
#include <iterator>

namespace chimp::cli {
namespace {

std::vector<std::string> pieces_in_words(const std::vector<solve::Piece>& pieces) {
    constexpr std::array kinds{"wall ", "ice ", "filter ", "ball "};
    std::vector<std::string> words;
    words.reserve(pieces.size());
    for (const solve::Piece piece : pieces) {
        words.push_back(kinds[static_cast<std::size_t>(piece.kind)] + name(piece.cell));
    }
    return words;
}

void say_study(Console& console, const solve::Study& study) {
    std::vector<solve::Technique> only_for_par;
    std::ranges::set_difference(study.par_needs, study.needs, std::back_inserter(only_for_par));

    say_fact(console, "par", std::to_string(study.answer.moves.size()));
    say_list(console, "answer", names_of(study.answer.moves));
    say_list(console, "needs", names_of(study.needs), "no technique");
    if (!only_for_par.empty()) {
        say_list(console, "and for par", names_of(only_for_par));
    }
    say_list(console, "useless", pieces_in_words(study.useless), "no piece");
    say_fact(console, "positions", files::with_commas(study.positions));
    say_fact(console, "lost", part_of(study.lost, study.positions));
    say_fact(console, "branching",
             decimal(branching(study.choices), 1) + " legal moves at each step of the answer");
    say_fact(console, "safe", percent(safe_share(study.choices)) + " of them keep it winnable");
    say_fact(console, "optimal",
             percent(optimal_share(study.choices)) + " of them lie on a shortest answer");
    say_fact(console, "random loses",
             percent(lost_share(study.random_plays)) + " of random plays reach a dead end");
}

Status study_level(Console& console, Source& source, solve::Budget budget) {
    const std::optional<solve::Study> study = solve::study(source.puzzle(), budget);
    if (!study) {
        return give_up(console, source, budget,
                       {"needs", "useless", "branching", "safe", "optimal", "random_loses"});
    }
    const bool winnable = study->answer.verdict == solve::Verdict::winnable;
    if (winnable) {
        say_level(console, source, source.puzzle().start);
        say_study(console, *study);
    } else {
        blame_board(source, unwinnable_message(source.puzzle(), budget));
    }
    return conclude(
        console, source,
        record_for(source)
            .add("needs", names_of(study->needs))
            .add("useless", names_of(solve::cells_of(study->useless)))
            .add("branching", branching(study->choices))
            .add("safe", safe_share(study->choices))
            .add("optimal", optimal_share(study->choices))
            .add("random_loses", lost_share(study->random_plays))
            .add("par_needs", names_of(study->par_needs))
            .add("par", winnable ? std::optional(study->answer.moves.size()) : std::nullopt)
            .add("moves", names_of(study->answer.moves))
            .add("positions", study->positions)
            .add("lost", study->lost));
}

} // namespace

Command study_command() {
    return {"study",
            "Tell what levels need, and how easy they are to lose",
            {levels_option(), limit_option()},
            {"chimp study my-level.json", "chimp study --json levels"},
            searching(study_level)};
}

} // namespace chimp::cli
