#pragma once

#include "command.hpp"

namespace chimp::cli {

Command check_command();
Command map_command();
Command solve_command();
Command play_command();
Command study_command();
Command deal_command();
Command daily_command();
Command share_command();
Command sort_command();

/// In the order that help lists them.
inline std::vector<Command> all_commands() {
    std::vector<Command> commands;
    commands.push_back(check_command());
    commands.push_back(map_command());
    commands.push_back(solve_command());
    commands.push_back(play_command());
    commands.push_back(study_command());
    commands.push_back(deal_command());
    commands.push_back(daily_command());
    commands.push_back(share_command());
    commands.push_back(sort_command());
    return commands;
}

} // namespace chimp::cli
