#include "chimp/deal/sort.hpp"
#include "chimp/files/text.hpp"
#include "chimp/sort/study.hpp"
#include "deal_options.hpp"
#include "layout.hpp"
#include "levels.hpp"
#include "sort_commands.hpp"

namespace chimp::cli {
namespace {

void say_sort_study(Console& console, const sort::Study& study) {
    const auto number = [&](std::string_view label, const sort::Mean& mean, const char* what) {
        if (mean.value()) {
            say_fact(console, label, flush_right(decimal(*mean.value(), 1), 5) + "  " + what);
        }
    };
    const auto share = [&](std::string_view label, const sort::Mean& mean, const char* what) {
        if (mean.value()) {
            say_fact(console, label, flush_right(decimal(*mean.value() * 100, 1), 5) + "% " + what);
        }
    };
    share("unsortable", study.unsortable, "of shuffles; what follows is of the others");
    number("par", study.par, "pours");
    number("branching", study.branching, "pours to choose from, along a shortest answer");
    share("safe", study.safe, "of them keep the board sortable");
    share("optimal", study.optimal, "of them lie on a shortest answer");
    share("random loses", study.random_loses, "of random plays reach a dead end");
    number("thumb", study.thumb, "pours over par by rule of thumb, where that finishes");
    share("thumb loses", study.thumb_loses, "of boards leave the rule of thumb stuck");
}

Status study_shuffles(const Arguments& arguments, Console& console) {
    const sort::Size size = sort_size_of(arguments);
    const Seeds seeds = seeds_of(arguments, {1, 1000});
    const solve::Budget budget = budget_of(arguments);
    sort::Study study;
    for (std::size_t done = 0; done < seeds.count; ++done) {
        console.progress(done, seeds.count);
        deal::Random random(seeds.first + done);
        const sort::Board board = deal::shuffled_tubes(size, random);
        add_to_study(study, board, [&](int count) { return random.below(count); },
                     {budget.positions});
    }

    say_heading(console, files::counted(seeds.count, "shuffle"),
                files::counted(size.colours, "colour") + ", " +
                    files::counted(size.spares, "spare") + ", " + std::to_string(size.capacity) +
                    " to a tube");
    say_sort_study(console, study);
    Record record;
    record.add("colours", size.colours).add("spares", size.spares).add("capacity", size.capacity);
    record.add("count", seeds.count).add("par", study.par.value());
    record.add("branching", study.branching.value()).add("safe", study.safe.value());
    record.add("optimal", study.optimal.value()).add("random_loses", study.random_loses.value());
    record.add("unsortable", study.unsortable.value()).add("thumb", study.thumb.value());
    record.add("thumb_loses", study.thumb_loses.value());
    if (study.unknown > 0) {
        console.complain(files::counted(study.unknown, "shuffle") + " left out as " +
                         too_big_message(budget));
        record.add("too_big", true);
    }
    console.emit(record);
    return study.unknown > 0 ? Status::bad_input : Status::fine;
}

} // namespace

Command sort_study_command() {
    return {"study",
            "Tell what kind of game random shuffles of one size make",
            with_size_options({{"--count", "N", "How many shuffles (default 1,000)"},
                               {"--seed", "N", "The seed of the first (default 1)"},
                               limit_option()}),
            {"chimp sort study", "chimp sort study --spares 1 --count 20000"},
            study_shuffles};
}

} // namespace chimp::cli
