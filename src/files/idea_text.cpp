#include "chimp/files/idea_text.hpp"

#include "chimp/files/text.hpp"
#include "chimp/rules/notation.hpp"
#include "spelling.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace chimp::files {
namespace {

using solve::Technique;

template <class Items>
std::vector<std::string_view> name_views(const Items& items) {
    std::vector<std::string_view> names;
    names.reserve(items.size());
    for (const auto item : items) {
        names.push_back(name(item));
    }
    return names;
}

std::string keyword_of(std::string_view text) {
    std::string word = lower_case(unquoted(text));
    std::ranges::replace(word, '-', ' ');
    std::ranges::replace(word, '_', ' ');
    return word;
}

std::optional<Colour> parse_colour(std::string_view word) {
    const auto named = std::ranges::find(colours, word, [](Colour colour) { return name(colour); });
    return named != colours.end() ? std::optional(*named) : colour_from_letters(word);
}

std::string did_you_mean(solve::Idea idea) {
    return fmt::format(R"(did you mean "{}"?)", name(idea));
}

std::string colour_advice(Technique technique, std::string_view word) {
    const std::optional<std::string_view> meant = nearest_word(word, name_views(colours));
    return meant
               ? did_you_mean({technique, parse_colour(*meant).value()})
               : R"(after the colon comes one colour's name or its letters, such as "pink", "rw" or "dark-mud")";
}

/// Explains why no move can use the technique with a colour that solve::colours_of() leaves out.
std::string impossible_colour_advice(Technique technique) {
    switch (technique) {
    case Technique::mud:
        return R"("mud" takes no colour: for one kind of mud, write "mix:pale mud" or the like)";
    case Technique::hitchhike:
        return R"("hitchhike" takes no colour: add "split:green" or the like beside it)";
    case Technique::filter:
        return R"(this names the filter's colour, which is a primary: "split" names the ball's)";
    case Technique::split:
        return R"(this names the ball's colour, which is a mix: "filter" names the filter's)";
    default:
        return "this names the colour that is made, which is never a primary";
    }
}

IdeaReading with_colour(Technique technique, std::string_view word) {
    const std::optional<Colour> colour = parse_colour(word);
    if (!colour) {
        return {.fault = "unknown idea", .advice = colour_advice(technique, word)};
    }
    if (technique == Technique::mud && is_mud(*colour)) {
        return {.fault = "unknown idea", .advice = did_you_mean({Technique::mix, *colour})};
    }
    if (std::ranges::count(solve::colours_of(technique), *colour) == 0) {
        return {.fault = "impossible idea", .advice = impossible_colour_advice(technique)};
    }
    return {solve::Idea(technique, *colour)};
}

/// The text after a misspelt technique, or after a space in place of the colon, may be its colour.
std::string technique_advice(std::string_view text) {
    const std::string word = keyword_of(text);
    const std::size_t gap = word.find_first_of(": ");
    const std::optional<Technique> meant = nearest_technique(word.substr(0, gap));
    if (!meant) {
        return fmt::format("the techniques are {}", fmt::join(name_views(solve::techniques), ", "));
    }
    const std::string rest = gap == std::string::npos ? "" : keyword_of(word.substr(gap + 1));
    return did_you_mean(with_colour(*meant, rest).idea.value_or(*meant));
}

} // namespace

IdeaReading read_idea(std::string_view text) {
    if (text.find(',') != std::string_view::npos) {
        return {.fault = "unknown idea", .advice = "give each idea by itself"};
    }
    const std::size_t colon = text.find(':');
    const std::optional<Technique> technique =
        solve::parse_technique(keyword_of(text.substr(0, colon)));
    if (!technique) {
        return {.fault = "unknown technique", .advice = technique_advice(text)};
    }
    return colon == std::string_view::npos
               ? IdeaReading{*technique}
               : with_colour(*technique, keyword_of(text.substr(colon + 1)));
}

std::optional<Technique> nearest_technique(std::string_view text) {
    constexpr std::size_t shortest_stem = 3;
    const std::string word = keyword_of(text);
    for (const Technique technique : solve::techniques) {
        const std::string_view known = name(technique);
        if (word.starts_with(known) || (word.size() >= shortest_stem && known.starts_with(word))) {
            return technique;
        }
    }
    return solve::parse_technique(nearest_word(word, name_views(solve::techniques)).value_or(""));
}

} // namespace chimp::files
