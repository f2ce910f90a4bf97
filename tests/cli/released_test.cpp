// tests/cases/released.jsonl holds what `chimp --json` of version 1.0.0 answered, less its timings,
// and released-1.1.0.jsonl the same for that version. OUT stands for a path that is not yet there.
// Scripts rely on those answers: a later version may add keys, but never change or drop one.
// Only the advice in an error may grow, to name the letters and formats that are now right.
// The `useless` pieces of a campaign level follow the pins in its file, as the changelog says.

#include "chimp/files/path.hpp"
#include "cli/call.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <algorithm>

namespace chimp::test {
namespace {

/// `now` without the keys that were added since `released`, at any depth.
nlohmann::json without_new_keys(const nlohmann::json& now, const nlohmann::json& released) {
    nlohmann::json kept = now;
    if (now.is_object() && released.is_object()) {
        for (const auto& member : now.items()) {
            if (released.contains(member.key())) {
                kept[member.key()] = without_new_keys(member.value(), released[member.key()]);
            } else {
                kept.erase(member.key());
            }
        }
    } else if (now.is_array() && released.is_array() && now.size() == released.size()) {
        for (std::size_t i = 0; i < now.size(); ++i) {
            kept[i] = without_new_keys(now[i], released[i]);
        }
    }
    return kept;
}

} // namespace

TEST_CASE("Every command answers as it did when it was released") {
    const auto [file, count] =
        GENERATE(std::pair{"released.jsonl", 289U}, std::pair{"released-1.1.0.jsonl", 130U});
    const Words lines = case_lines(file);
    REQUIRE(lines.size() == count);
    for (const std::string& line : lines) {
        const auto released = nlohmann::json::parse(line);
        const Scratch scratch;
        Words arguments = released.at("arguments").get<Words>();
        std::ranges::replace(arguments, std::string("OUT"), files::to_text(scratch / "out"));
        std::ranges::replace(arguments, std::string("OUT.json"),
                             files::to_text(scratch / "out.json"));
        const std::string input = released.value("input", "");
        CAPTURE(arguments, input);
        const Called called = call(arguments, input);
        CHECK(called.status == released.at("status").get<int>());
        CHECK(without_new_keys(called.records(), released.at("records")).dump() ==
              released.at("records").dump());
    }
}

} // namespace chimp::test
