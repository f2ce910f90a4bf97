#include "dealt.hpp"

#include "calendar.hpp"
#include "dates.hpp"
#include "dealing.hpp"
#include "places.hpp"

#include "chimp/deal/deal.hpp"
#include "chimp/files/share.hpp"

#include <charconv>

namespace chimp::screens {
namespace {

std::optional<std::string> code_of(const std::optional<deal::Deal>& dealt) {
    return dealt ? std::optional(files::share_code(dealt->puzzle)) : std::nullopt;
}

std::shared_ptr<Screen> make_daily_level(Context& context, deal::Date date) {
    files::Place place{.mode = files::Mode::daily,
                       .name = "Daily, " + day_and_month(date),
                       .key = deal::date_text(date)};
    const files::Series& series = context.progress.dealt(place.mode);
    if (const auto kept = series.find(place.key); kept != series.end()) {
        place.board = kept->second;
        return make_stored_level(context, place);
    }
    return make_dealing(
        context, place,
        [date](const std::atomic<bool>& cancelled) {
            return code_of(deal::daily(date, &cancelled));
        },
        make_stored_level);
}

/// Endless levels are numbered from 1 in each difficulty. 0 if none has been dealt.
std::uint32_t last_endless_number(const files::Series& series) {
    std::uint32_t last = 0;
    for (const auto& [key, board] : series) {
        std::uint32_t number = 0;
        std::from_chars(key.data(), key.data() + key.size(), number);
        last = std::max(last, number);
    }
    return last;
}

files::Place endless_place(deal::Difficulty difficulty, std::uint32_t number) {
    return {.mode = files::Mode::endless,
            .name = "Endless, " + std::string(name(difficulty)),
            .key = std::to_string(number),
            .difficulty = std::string(name(difficulty))};
}

} // namespace

std::string caption(deal::Difficulty difficulty) {
    std::string text(name(difficulty));
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return text;
}

std::shared_ptr<Screen> make_daily_calendar(Context& context) {
    return make_calendar(
        context,
        {.mode = files::Mode::daily,
         .title = "Daily",
         .describe = [](deal::Date date) { return caption(deal::daily_difficulty(date)); },
         .play = [&context](deal::Date date) { context.open(make_daily_level(context, date)); }});
}

std::optional<files::Place> unfinished_endless_level(const Context& context,
                                                     deal::Difficulty difficulty) {
    const files::Series& series = context.progress.dealt(files::Mode::endless, name(difficulty));
    files::Place place = endless_place(difficulty, last_endless_number(series));
    const auto last = series.find(place.key);
    if (last == series.end() || context.progress.result(last->second)) {
        return std::nullopt;
    }
    place.board = last->second;
    return place;
}

std::shared_ptr<Screen> make_new_endless_level(Context& context, deal::Difficulty difficulty) {
    const std::uint32_t number =
        last_endless_number(context.progress.dealt(files::Mode::endless, name(difficulty))) + 1;
    const deal::Seed seed = context.launch.seed + number;
    return make_dealing(
        context, endless_place(difficulty, number),
        [seed, difficulty](const std::atomic<bool>& cancelled) {
            return code_of(deal::deal(seed, difficulty, &cancelled));
        },
        make_stored_level);
}

} // namespace chimp::screens
