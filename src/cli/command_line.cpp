#include "command_line.hpp"

#include "chimp/deal/sort.hpp"
#include "chimp/files/idea_text.hpp"
#include "chimp/files/today.hpp"
#include "chimp/i18n/translator.hpp"
#include "options.hpp"

#include <fmt/ranges.h>

#include <set>
#include <thread>

namespace chimp::cli {
namespace {

CLI::Option* add_words(CLI::App& command, const std::string& name, std::vector<std::string>& words,
                       const std::string& help) {
    return command.add_option(name, words, help)->type_name("")->transform(unescaped);
}

CLI::Option* add_path(CLI::App& command, const std::string& name, std::optional<std::string>& path,
                      const std::string& help) {
    const auto keep = [&path](const std::string& text) { path = unescaped(text); };
    return command.add_option_function<std::string>(name, keep, help);
}

void add_limit(CLI::App& command, Arguments& given) {
    add_number(command, "--limit", given.limit,
               fmt::format("Stop a search at this many positions (default {})",
                           i18n::with_commas(given.limit)),
               1);
}

void level_option(CLI::App& command, Arguments& given) {
    const auto keep = [&given](const std::string& level) { given.inputs = {unescaped(level)}; };
    command
        .add_option_function<std::string>("LEVEL", keep,
                                          "A level file, - for standard input, or a share code")
        ->type_name("")
        ->required();
}

void search_options(CLI::App& command, Arguments& given) {
    add_words(command, "LEVEL", given.inputs,
              "Level files, packs, share codes, or - for standard input")
        ->required();
    add_limit(command, given);
}

solve::Idea parsed_idea(std::string_view option, const std::string& given) {
    const std::string text = unescaped(given);
    const files::IdeaReading reading = files::read_idea(text);
    if (!reading.idea) {
        throw CLI::ConversionError(fmt::format("{} {} after {}: {}", reading.fault,
                                               files::in_quotes(text), option, reading.advice));
    }
    return *reading.idea;
}

void solve_options(CLI::App& command, Arguments& given) {
    search_options(command, given);
    const auto keep = [&given](const std::string& text) {
        given.without = parsed_idea("--without", text);
    };
    command
        .add_option_function<std::string>("--without", keep,
                                          "Never use this idea, such as mud or stopper:red")
        ->type_name("IDEA");
}

void tighten_options(CLI::App& command, Arguments& given) {
    level_option(command, given);
    add_path(command, "--out", given.out, "Write the changed level to this file")
        ->type_name("FILE");
    command.add_flag("--force", given.force,
                     "Replace a file that has comments, or is not this level");
    add_limit(command, given);
}

void add_needs(CLI::App& command, Arguments& given) {
    // More would hardly ever be dealt, and their names would not fit into a file's name.
    static constexpr std::size_t max_needs = 8;
    const auto keep = [&given](const std::vector<std::string>& texts) {
        std::set<solve::Idea> needs;
        for (const std::string& text : texts) {
            needs.insert(parsed_idea("--needs", text));
        }
        if (needs.size() > max_needs) {
            throw CLI::ConversionError(fmt::format("--needs takes at most {} ideas", max_needs));
        }
        given.needs.assign(needs.begin(), needs.end());
    };
    command
        .add_option_function<std::vector<std::string>>(
            "--needs", keep, "Deal levels that need this idea; repeat it for several")
        ->type_name("IDEA")
        ->allow_extra_args(false);
}

void pack_options(CLI::App& command, Arguments& given) {
    add_words(command, "PACK", given.inputs, "A folder of levels, or a pack file")
        ->expected(1)
        ->required();
    add_path(command, "--out", given.out, "The pack file to make, or the folder to unpack into")
        ->type_name("PATH")
        ->required();
    command.add_flag("--force", given.force, "Replace a file that is no earlier file of this pack");
}

void play_options(CLI::App& command, Arguments& given) {
    level_option(command, given);
    add_words(command, "MOVE", given.moves,
              "a1-c1 rolls the ball on a1 to c1; a1+c1 pushes it into c1");
    add_limit(command, given);
}

void add_seed(CLI::App& command, Arguments& given) {
    add_number(command, "--seed", given.seeds.first,
               "Any whole number; it deals the same board on every machine")
        ->required();
}

void add_count(CLI::App& command, Arguments& given,
               const std::string& help = "Deal this many, from the seeds N, N+1, ... (default 1)") {
    add_number(command, "--count", given.seeds.count, help, 1, 100'000'000);
}

void deal_options(CLI::App& command, Arguments& given) {
    add_seed(command, given);
    add_parsed(command, "--difficulty", given.difficulty, deal::parse_difficulty,
               "easy, medium, hard or expert")
        ->type_name("D")
        ->description("easy, medium, hard or expert (default medium)");
    add_number(command, "--primaries", given.primaries,
               "3, 4 with white, or 5 with black too (default 3)", deal::min_primaries,
               deal::max_primaries);
    add_count(command, given);
    add_needs(command, given);
    add_path(command, "--out", given.out, "Also write each level there, named like hard-7.json")
        ->type_name("DIR");
    given.jobs = std::max(std::thread::hardware_concurrency(), 1U);
    add_number(command, "--jobs", given.jobs,
               "How many to deal at once (default: one for each core)", 1, 256);
}

void date_option(CLI::App& command, Arguments& given) {
    given.date = files::today();
    add_parsed(command, "--date", given.date, deal::parse_date,
               "a day of the calendar, such as 2027-03-14")
        ->type_name("YYYY-MM-DD")
        ->description("The day (default today)");
}

void add_size(CLI::App& command, sort::BoardSize& size) {
    add_number(command, "--colours", size.colours,
               fmt::format("Colours, from {} to {} (default {})", sort::min_colours,
                           deal::max_dealt_colours, size.colours),
               sort::min_colours, deal::max_dealt_colours);
    // Options are read in the order they were declared, so by now the colours are known.
    const auto fitting = [&size](const std::string& spares) {
        return whole_number("--spares", spares, 1, deal::max_dealt_tubes - size.colours);
    };
    add_number(command, "--spares", size.spares,
               fmt::format("Empty tubes; {} tubes in all at most (default {})",
                           deal::max_dealt_tubes, size.spares))
        ->transform(fitting);
    add_number(command, "--capacity", size.capacity,
               fmt::format("Balls to a tube, from {} to {} (default {})", sort::min_capacity,
                           sort::max_capacity, size.capacity),
               sort::min_capacity, sort::max_capacity);
}

void sort_solve_options(CLI::App& command, Arguments& given) {
    CLI::Option* boards =
        add_words(command, "BOARD", given.inputs,
                  "Tubes, each from its floor up, with - for an empty one; without any, boards are "
                  "read from standard input, one a line");
    add_path(command, "--file", given.file,
             "One board, on any number of lines; - is standard input")
        ->type_name("FILE")
        ->excludes(boards);
    command.add_flag("--top-first", given.reading.top_first, "Each tube is written from its top");
    command.add_flag("--upright", given.reading.upright,
                     "Each tube is a column, with its top in the first row");
    add_number(command, "--spares", given.reading.spares, "Add this many empty tubes", 0,
               sort::max_tubes - sort::min_colours);
    add_limit(command, given);
}

void sort_deal_options(CLI::App& command, Arguments& given) {
    add_seed(command, given);
    add_count(command, given);
    add_size(command, given.size);
}

void sort_study_options(CLI::App& command, Arguments& given) {
    command.preparse_callback([&given](std::size_t /*words*/) { given.seeds = {1, 1000}; });
    add_count(command, given, "How many shuffles (default 1,000)");
    add_number(command, "--seed", given.seeds.first, "The seed of the first (default 1)");
    add_limit(command, given);
    add_size(command, given.size);
}

struct Subcommand {
    std::string name;
    std::string summary;
    void (*add_options)(CLI::App&, Arguments&);
    CommandFunction run;
    std::vector<std::string> examples;
};

// The commands are listed in the order in which --help shows them.

std::vector<Subcommand> solving_commands() {
    return {
        {"check",
         "Check that levels are valid, winnable and true to par",
         search_options,
         check_command,
         {"chimp check my-level.json", "chimp check --json levels"}},
        {"map",
         "Count the positions of levels, the lost and the won",
         search_options,
         map_command,
         {"chimp map my-level.json", "chimp map --json --limit 20000000 big-level.json"}},
        {"solve",
         "Show the shortest answer to levels",
         solve_options,
         solve_command,
         {"chimp solve my-level.json", "chimp solve --without mud my-level.json",
          R"~(echo '{"board": ["y . b (g)"]}' | chimp solve -)~"}},
        {"play",
         "Show a level after some moves, and what can follow",
         play_options,
         play_command,
         {"chimp play my-level.json", "chimp play my-level.json a1+c1 c1-c3"}},
        {"study",
         "Tell what levels need, and how easy they are to lose",
         search_options,
         study_command,
         {"chimp study my-level.json", "chimp study --json levels"}},
        {"ways",
         "List the different ways to win levels",
         search_options,
         ways_command,
         {"chimp ways my-level.json"}},
    };
}

std::vector<Subcommand> making_commands() {
    return {
        {"tighten",
         "Nudge a level until it needs the ideas that it pins",
         tighten_options,
         tighten_command,
         {"chimp tighten my-level.json", "chimp tighten my-level.json --out my-level.json"}},
        {"pack",
         "Make a folder of levels into one file, or unpack one",
         pack_options,
         pack_command,
         {"chimp pack winter --out winter.json", "chimp pack winter.json --out winter"}},
        {"deal",
         "Deal new levels, with their par",
         deal_options,
         deal_command,
         {"chimp deal --seed 7", "chimp deal --seed 1 --difficulty hard --count 100 --out hard",
          "chimp deal --seed 1 --needs stopper:mud --needs leave",
          "chimp deal --seed 7 --json | chimp study -"}},
        {"daily",
         "Show the day's level, the same for everyone",
         date_option,
         daily_command,
         {"chimp daily", "chimp daily --date 2027-03-14 --json | chimp solve -"}},
        {"share",
         "Print a short code that holds a level's whole board",
         level_option,
         share_command,
         {"chimp share my-level.json", "chimp share my-level.json | chimp solve -"}},
    };
}

std::vector<Subcommand> sort_commands() {
    return {
        {"solve",
         "Show a shortest way to sort boards",
         sort_solve_options,
         sort_solve_command,
         {"chimp sort solve ABCA,BBCA,CCAB,-,-", R"(chimp sort solve "1 1 2, 2 2 1, -")",
          "chimp sort solve --file board.txt --top-first --spares 2",
          "chimp sort solve --json < boards.txt"}},
        {"deal",
         "Deal sortable boards, with their par",
         sort_deal_options,
         sort_deal_command,
         {"chimp sort deal --seed 1", "chimp sort deal --seed 7 --colours 12 --count 100 --json"}},
        {"daily",
         "Show the day's board, the same for everyone",
         date_option,
         sort_daily_command,
         {"chimp sort daily", "chimp sort daily --date 2027-03-14"}},
        {"study",
         "Tell what kind of game random shuffles of one size make",
         sort_study_options,
         sort_study_command,
         {"chimp sort study", "chimp sort study --spares 1 --count 20000"}},
    };
}

/// Prints the footer as it is. From 2.5 on, CLI11 would reflow it, and so garble the examples.
class HelpFormatter final : public CLI::Formatter {
public:
    std::string make_footer(const CLI::App* /*command*/) const override { return {}; }

    std::string make_help(const CLI::App* command, std::string name,
                          CLI::AppFormatMode mode) const override {
        std::string help = Formatter::make_help(command, std::move(name), mode);
        help.erase(help.find_last_not_of('\n') + 1);
        return fmt::format("{}\n\n{}\n", help, command->get_footer());
    }
};

void add_examples(CLI::App& command, const std::vector<std::string>& examples) {
    command.footer(fmt::format("Examples:\n  {}", fmt::join(examples, "\n  ")));
}

void add_commands(CLI::App& parent, const std::vector<Subcommand>& all, Invocation& invocation) {
    for (const Subcommand& one : all) {
        CLI::App& command = *parent.add_subcommand(one.name, one.summary);
        one.add_options(command, invocation.arguments);
        command.add_flag("--json")->description("Print one JSON object a line, and nothing else");
        add_examples(command, one.examples);
        command.callback([&invocation, run = one.run] { invocation.run = run; });
    }
}

} // namespace

void declare_commands(CLI::App& chimp, Invocation& invocation) {
    chimp.name("chimp");
    chimp.description("Checks, solves, studies and deals Cheery Chimp levels, with no window.");
    chimp.set_version_flag("--version", "chimp " CHIMP_VERSION);
    chimp.formatter(std::make_shared<HelpFormatter>());
    chimp.get_formatter()->column_width(24);
    chimp.allow_windows_style_options(false);
    chimp.require_subcommand(0, 1);
    add_examples(chimp, {"chimp check levels", "chimp solve my-level.json",
                         "chimp study --json my-level.json", "chimp play --help"});
    add_commands(chimp, solving_commands(), invocation);
    add_commands(chimp, making_commands(), invocation);

    CLI::App& tubes = *chimp.add_subcommand("sort", "Solve, deal and study Ball Sort boards");
    add_examples(tubes, {"chimp sort solve ABCA,BBCA,CCAB,-,-", "chimp sort deal --seed 1"});
    add_commands(tubes, sort_commands(), invocation);
}

} // namespace chimp::cli
