#include "cli/call.hpp"
#include "command_line.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

void check_help(const CLI::App& command, std::vector<std::string> words) {
    words.push_back(command.get_name());
    for (const CLI::App* const subcommand : command.get_subcommands(nullptr)) {
        check_help(*subcommand, words);
    }
    words.emplace_back("--help");
    CAPTURE(words);
    const Called help = call(words);
    CHECK(help.status == 0);
    CHECK_THAT(help.out, mentions(command.get_description()));
    CHECK_THAT(help.out, mentions("Examples:\n  "));
    CHECK(help.out.ends_with("\n\n" + command.get_footer() + '\n'));
}

} // namespace

TEST_CASE("Every command has help with examples") {
    cli::Invocation invocation;
    CLI::App chimp;
    cli::declare_commands(chimp, invocation);
    REQUIRE_FALSE(chimp.get_subcommands(nullptr).empty());
    for (const CLI::App* const command : chimp.get_subcommands(nullptr)) {
        CHECK_THAT(call({"--help"}).out, mentions("  " + command->get_name() + ' '));
        check_help(*command, {});
    }
}

TEST_CASE("Help is given even beside a wrong value") {
    const Called called = call({"map", "--limit", "0", "--help"});
    CHECK(called.status == 0);
    CHECK(called.out == call({"map", "--help"}).out);
}

TEST_CASE("The version is printed") {
    const Called called = call({"--version"});
    CHECK(called.status == 0);
    CHECK_THAT(called.out, mentions("chimp 1."));
}

TEST_CASE("A wrong call exits 2, and says what to try") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{}, "The commands are: check map"},
        {{"chek", "a.json"}, "there is no command \"chek\""},
        {{"check"}, "LEVEL is required"},
        {{"check", "--fast", "a.json"}, "--fast"},
        {{"share", "a.json", "b.json"}, "b.json"},
        {{"map", "a.json", "--limit"}, "--limit"},
        {{"map", "a.json", "--limit", "0"}, "--limit takes a whole number"},
        {{"map", "a.json", "--limit=-5"}, "--limit takes a whole number"},
        {{"map", "a.json", "--limit", "1e6"}, "not \"1e6\""},
        {{"map", "a.json", "--limit", "99999999999999999999"}, "--limit takes a whole number"},
    };
    for (const auto& [arguments, message] : cases) {
        const Called called = call(arguments);
        CHECK(called.status == 2);
        CHECK(called.out.empty());
        CHECK_THAT(called.err, mentions(message));
        CHECK_THAT(called.err, mentions("--help"));
    }
}

TEST_CASE("A file may have any name") {
    for (const std::string file : {"map", "[a,b]", "{}", "/none", "a b"}) {
        CHECK(call({"check", file}).err == file + ": there is no such file\n");
    }
    CHECK(call({"check", "--", "--a"}).err == "--a: there is no such file\n");
}

TEST_CASE("Output that cannot be written is an error") {
    std::istringstream in;
    std::ostream nowhere(nullptr);
    std::ostringstream err;
    CHECK(cli::run({"--version"}, {in, nowhere, err}) == 1);
    CHECK_THAT(err.str(), mentions("could not be written"));
}

TEST_CASE("A command stops at the first line that cannot be written") {
    // If the command did not stop, it would reach the last argument and report an error for it.
    for (const Words& arguments : {Words{"check", "levels/01-hello-ball.json", "none.json"},
                                   Words{"sort", "solve", "AAB,BBA,-", "AAB"}}) {
        std::istringstream in;
        std::ostream nowhere(nullptr);
        std::ostringstream err;
        CHECK(cli::run(arguments, {in, nowhere, err}) == 1);
        CHECK(err.str() == "chimp: the output could not be written\n");
    }
}

} // namespace chimp::test
