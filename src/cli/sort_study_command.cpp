#include "chimp/deal/sort.hpp"
#include "chimp/files/text.hpp"
#include "chimp/sort/study.hpp"
#include "commands.hpp"
#include "layout.hpp"
#include "reasons.hpp"

namespace chimp::cli {
namespace {

void print_sort_study(Console& console, const sort::Statistics& study) {
    const auto number = [&](std::string_view label, const sort::Mean& mean, const char* what) {
        if (mean.value()) {
            print_fact(console, label, fmt::format("{:5.1f}  {}", *mean.value(), what));
        }
    };
    const auto share = [&](std::string_view label, const sort::Mean& mean, const char* what) {
        if (mean.value()) {
            print_fact(console, label, fmt::format("{:5.1f}% {}", *mean.value() * 100, what));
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

} // namespace

Status sort_study_command(const Arguments& arguments, Console& console) {
    const sort::BoardSize size = arguments.size;
    const Seeds seeds = arguments.seeds;
    const solve::Budget budget = arguments.budget();
    sort::Statistics study;
    for (std::size_t done = 0; done < seeds.count; ++done) {
        console.progress(done, seeds.count);
        deal::Random random(seeds.first + done);
        const sort::TubeBoard board = deal::shuffled_tubes(size, random);
        add_to_statistics(study, board, [&](int count) { return random.below(count); },
                          {budget.positions});
    }

    print_heading(console, files::counted(seeds.count, "shuffle"),
                  fmt::format("{}, {}, {} to a tube", files::counted(size.colours, "colour"),
                              files::counted(size.spares, "spare"), size.capacity));
    print_sort_study(console, study);
    Json record{{"colours", size.colours},
                {"spares", size.spares},
                {"capacity", size.capacity},
                {"count", seeds.count},
                {"par", or_null(study.par.value())},
                {"branching", or_null(study.branching.value())},
                {"safe", or_null(study.safe.value())},
                {"optimal", or_null(study.optimal.value())},
                {"random_loses", or_null(study.random_loses.value())},
                {"unsortable", or_null(study.unsortable.value())},
                {"thumb", or_null(study.thumb.value())},
                {"thumb_loses", or_null(study.thumb_loses.value())}};
    if (study.unknown > 0) {
        console.print_error(fmt::format("{} left out as {}",
                                        files::counted(study.unknown, "shuffle"),
                                        too_big_message(budget)));
        record["too_big"] = true;
    }
    console.print_json(record);
    return study.unknown > 0 ? Status::bad_input : Status::ok;
}

} // namespace chimp::cli
