#include "options.hpp"
#include "support/catch.hpp"

#include <sstream>
#include <vector>

namespace chimp::test {
namespace {

struct ParsedCommandLine {
    explicit ParsedCommandLine(std::vector<const char*> words) {
        words.insert(words.begin(), "cheery-chimp");
        result = app::parse_options(static_cast<int>(words.size()), words.data(), out, errors);
    }

    app::Options options() const { return std::get<app::Options>(result); }
    int status() const { return std::get<app::EarlyExit>(result).exit_status; }

    std::ostringstream out;
    std::ostringstream errors;
    std::variant<app::Options, app::EarlyExit> result;
};

} // namespace

TEST_CASE("the game's arguments are read in any order") {
    const app::Options options =
        ParsedCommandLine({"--edit", "/été.json", "--save-dir", "spare", "--trace"}).options();
    CHECK(options.edit);
    CHECK(options.open == "/été.json");
    CHECK(options.save_folder == "spare");
    CHECK(options.trace);

    CHECK(ParsedCommandLine({"--edit"}).options().open.empty());
    CHECK_FALSE(ParsedCommandLine({"pack"}).options().edit);
}

TEST_CASE("help has examples, and the version a number") {
    const ParsedCommandLine help({"--help"});
    CHECK(help.status() == 0);
    CHECK_THAT(help.out.str(), mentions("\n  cheery-chimp --edit my-level.json    open a level"));

    const ParsedCommandLine version({"--version"});
    CHECK(version.status() == 0);
    CHECK_THAT(version.out.str(), mentions("cheery-chimp 1."));
}

TEST_CASE("a player's name may be any short text") {
    CHECK(ParsedCommandLine({"--player", "../Zoë"}).options().player == "../Zoë");
    const ParsedCommandLine call(
        {"--player", GENERATE("", "  ", "Zo\xeb", "a name of over thirty characters")});
    CHECK(call.status() == 2);
    CHECK_THAT(call.errors.str(), mentions("--player") && mentions("1 to 30"));
}

TEST_CASE("a wrong call of the game exits 2 and names the fault") {
    const ParsedCommandLine call({"--tarce"});
    CHECK(call.status() == 2);
    CHECK(call.out.str().empty());
    CHECK_THAT(call.errors.str(), mentions("--tarce"));
}

} // namespace chimp::test
