#include "chimp/files/text.hpp"
#include "commands.hpp"
#include "layout.hpp"
#include "sort_commands.hpp"

namespace chimp::cli {
namespace {

Option size_option(std::string name, const std::string& help, int usual) {
    return {std::move(name), "N", help + " (default " + std::to_string(usual) + ')'};
}

} // namespace

std::vector<Option> with_size_options(std::vector<Option> others) {
    const sort::Size usual;
    others.push_back(size_option("--colours", "Colours, from 2 to 12", usual.colours));
    others.push_back(size_option("--spares", "Empty tubes; 16 tubes in all at most", usual.spares));
    others.push_back(size_option("--capacity", "Balls to a tube, from 3 to 6", usual.capacity));
    return others;
}

sort::Size sort_size_of(const Arguments& arguments) {
    const auto given = [&](const std::string& option, int least, int most, int usual) {
        return static_cast<int>(arguments.number(option, least, most).value_or(usual));
    };
    sort::Size size;
    size.colours = given("--colours", sort::min_colours, sort::max_colours, size.colours);
    size.spares = given("--spares", 1, sort::max_tubes - size.colours, size.spares);
    size.capacity = given("--capacity", sort::min_capacity, sort::max_capacity, size.capacity);
    return size;
}

void say_tubes(Console& console, const sort::Board& board, const sort::Labels& labels) {
    std::size_t width = 1;
    for (const std::string& label : labels) {
        width = std::max(width, files::length(label));
    }
    const std::string wall = console.inked(Ink::faint, "|");
    console.say();
    for (int height = board.capacity() - 1; height >= 0; --height) {
        std::string row = " ";
        for (const sort::Tube tube : board) {
            const std::string ball = height < tube.size() ? sort::label(tube[height], labels) : "";
            row.append(" ").append(wall).append(flush_left(ball, width)).append(wall);
        }
        console.say(row);
    }
    std::string numbers;
    for (int tube = 1; tube <= board.tube_count(); ++tube) {
        numbers += flush_right(std::to_string(tube), width + 3);
    }
    console.say(console.inked(Ink::faint, numbers));
    console.say();
}

Command sort_command() {
    return {.name = "sort",
            .summary = "Solve, deal and study Ball Sort boards",
            .examples = {"chimp sort solve ABCA,BBCA,CCAB,-,-", "chimp sort deal --seed 1"},
            .subcommands = {sort_solve_command(), sort_deal_command(), sort_daily_command(),
                            sort_study_command()}};
}

} // namespace chimp::cli
