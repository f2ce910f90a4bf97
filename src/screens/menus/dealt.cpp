#include "dealt.hpp"

#include "calendar.hpp"
#include "dates.hpp"
#include "layout.hpp"
#include "places.hpp"

#include "chimp/deal/deal.hpp"
#include "chimp/files/share.hpp"
#include "chimp/play/job.hpp"

#include <charconv>

namespace chimp::screens {
namespace {

using DealJob = play::Job<std::optional<deal::Deal>>;

class DealingScreen : public Screen {
public:
    DealingScreen(Context& context, files::Place place, DealJob::Work work)
        : Screen(context), place_(std::move(place)), job_(context.launch.wake),
          began_(context.now) {
        job_.start(std::move(work));
    }

    void advance() override {
        if (const auto dealt = job_.take(); dealt && *dealt) {
            place_.board = files::share_code((*dealt)->puzzle);
            context().replace(make_stored_level(context(), place_));
        }
    }

    void lay_out(Page& page) override {
        page.view.screen = "dealing";
        page.view.working = true;
        add_header(page, context(), place_.name);
        // Most deals are over before a message could be read, and it would only flicker.
        constexpr Seconds patience = 0.3;
        if (context().now < began_ + patience) {
            page.view.wake_at(began_ + patience);
            return;
        }
        const float scale = context().scale();
        Rect area = menu_area(context(), {520, 360});
        page.add(Label{cut_bottom(area, 60 * scale), "Dealing a level\u2026", 28 * scale});
        add_chimp(page, context(), {.box = fitted(area, {1, 1}), .mood = Mood::thinking});
    }

private:
    files::Place place_;
    DealJob job_;
    Seconds began_;
};

std::shared_ptr<Screen> make_daily_level(Context& context, deal::Date date) {
    files::Place place{.mode = files::Mode::daily,
                       .name = "Daily, " + day_and_month(date),
                       .key = deal::date_text(date)};
    const files::Series& series = context.progress.dealt(place.mode);
    if (const auto kept = series.find(place.key); kept != series.end()) {
        place.board = kept->second;
        return make_stored_level(context, place);
    }
    return std::make_shared<DealingScreen>(
        context, place,
        [date](const std::atomic<bool>& cancelled) { return deal::daily(date, &cancelled); });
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
    return std::make_shared<DealingScreen>(context, endless_place(difficulty, number),
                                           [seed, difficulty](const std::atomic<bool>& cancelled) {
                                               return deal::deal(seed, difficulty, &cancelled);
                                           });
}

} // namespace chimp::screens
