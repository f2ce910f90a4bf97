#pragma once

#include "chimp/files/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <charconv>
#include <limits>

// These helpers add the escaping and validation that CLI11's own option types lack.

namespace chimp::cli {

/// CLI11 would take the folder "[a]" for a list and the board "-,AB" for an option. Adding this
/// byte prevents that, and is safe because no real argument can contain it.
inline constexpr char plain_text_mark = '\0';

/// Escapes the arguments with `plain_text_mark`, and reverses them as CLI11 expects.
inline std::vector<std::string> escape_arguments(const std::vector<std::string>& arguments) {
    std::vector<std::string> reversed(arguments.rbegin(), arguments.rend());
    for (std::string& argument : reversed) {
        if (argument.ends_with(']')) {
            argument += plain_text_mark;
        }
        if (files::starts_with_empty_tube(argument)) {
            argument.insert(0, 1, plain_text_mark);
        }
    }
    return reversed;
}

/// Undoes escape_arguments(). Every option that takes text must apply this.
inline std::string unescaped(std::string argument) {
    std::erase(argument, plain_text_mark);
    return argument;
}

[[noreturn]] inline void refuse_value(std::string_view option, std::string_view wanted,
                                      std::string_view given) {
    throw CLI::ConversionError(
        fmt::format("{} takes {}, not {}", option, wanted, files::in_quotes(given)));
}

/// Validates a number as decimal. CLI11 alone would read 010 as eight, and -1 as a huge number.
inline std::string whole_number(std::string_view option, const std::string& given,
                                std::uint64_t least, std::uint64_t most) {
    std::string digits = given;
    // chimp prints large numbers as 4,000,000, so it accepts such commas too.
    for (std::size_t at = digits.size(); at > 4 && digits[at - 4] == ','; at -= 4) {
        digits.erase(at - 4, 1);
    }
    std::uint64_t value = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, value);
    if (error != std::errc() || end != last || value < least || value > most) {
        refuse_value(option, fmt::format("a whole number from {} to {}", least, most), given);
    }
    return std::to_string(value);
}

template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& option, Number& number,
                        const std::string& help, std::uint64_t least = 0,
                        std::uint64_t most = std::numeric_limits<Number>::max()) {
    const auto checked = [=](const std::string& given) {
        return whole_number(option, given, least, most);
    };
    return command.add_option(option, number, help)->type_name("N")->transform(checked);
}

/// Adds an option that `parse` converts. If that fails, the error says what was `wanted`.
template <class Value>
CLI::Option* add_parsed(CLI::App& command, const std::string& option, Value& value,
                        std::optional<Value> (*parse)(std::string_view),
                        const std::string& wanted) {
    return command.add_option_function<std::string>(option, [=, &value](const std::string& given) {
        const std::optional<Value> parsed = parse(given);
        if (!parsed) {
            refuse_value(option, wanted, given);
        }
        value = *parsed;
    });
}

} // namespace chimp::cli
