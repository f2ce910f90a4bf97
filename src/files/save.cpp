#include "chimp/files/save.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace chimp::files {
namespace {

constexpr std::array<std::string_view, 9> mode_names{"campaign",    "pack",      "file",
                                                     "code",        "daily",     "endless",
                                                     "sort-ladder", "sort-free", "sort-daily"};

} // namespace

Result better(const Result& a, const Result& b) {
    const auto rank = [](const Result& win) { return std::tuple(win.hinted, win.moves); };
    Result best = rank(b) < rank(a) ? b : a;
    best.par = a.par ? a.par : b.par;
    return best;
}

std::string_view name(Mode mode) {
    return mode_names.at(static_cast<std::size_t>(mode));
}

std::optional<Mode> parse_mode(std::string_view text) {
    const auto found = std::ranges::find(mode_names, text);
    if (found == mode_names.end()) {
        return std::nullopt;
    }
    return static_cast<Mode>(found - mode_names.begin());
}

std::string series_name(Mode mode, std::string_view difficulty) {
    std::string series(name(mode));
    if (!difficulty.empty()) {
        series.append("-").append(difficulty);
    }
    return series;
}

} // namespace chimp::files
