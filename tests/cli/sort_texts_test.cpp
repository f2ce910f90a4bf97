#include "call.hpp"
#include "chimp/sort/text.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"

namespace chimp::test {
namespace {

Words fields_of(const std::string& line, char divider) {
    Words fields;
    std::istringstream text(line);
    for (std::string field; std::getline(text, field, divider);) {
        fields.push_back(field);
    }
    return fields;
}

/// Rewrites the board with its colours lettered in the order in which they first appear.
std::string pattern_of(const std::string& board) {
    std::string pattern = name(sort::read_board(board).board.value());
    std::string seen;
    for (char& ball : pattern) {
        if (ball >= 'A') {
            seen += seen.find(ball) == std::string::npos ? std::string(1, ball) : "";
            ball = static_cast<char>('A' + seen.find(ball));
        }
    }
    return pattern;
}

} // namespace

TEST_CASE("sort solve reads every example of a board as people write them") {
    const Words lines = case_lines("sort-texts/expected.tsv");
    REQUIRE(lines.size() == 26);
    for (const std::string& line : std::span(lines).subspan(1)) {
        INFO(line);
        const Words fields = fields_of(line, '\t');
        Words arguments = fields_of(fields.at(1), ' ');
        arguments.insert(arguments.begin(), {"sort", "solve", "--json", "--file",
                                             "tests/cases/sort-texts/" + fields.at(0)});
        const Called called = call(arguments);
        if (fields.at(3) == "refused") {
            CHECK(called.status == 1);
            CHECK_THAT(called.err, mentions("hidden balls"));
        } else {
            CHECK(called.record().at("par") == std::stoi(fields.at(3)));
            CHECK(pattern_of(called.record().at("board")) == pattern_of(fields.at(2)));
        }
    }
}

TEST_CASE("sort solve takes one board from standard input only when it is asked to") {
    const std::string text = "\xEF\xBB\xBF"
                             "AAB\r\nBBA\r\n-\r\n";
    const auto record = call({"sort", "solve", "--json", "--file", "-"}, text).record();
    CHECK(record.at("board") == "AAB,BBA,-");
    CHECK(record.at("warnings").empty());
    CHECK_THAT(call({"sort", "solve"}, text).err, mentions("use --file -"));
    CHECK_THAT(call({"sort", "solve", "--file", "-"}, "AAB\nB*A\n-").err, mentions("-:2:2: '*'"));
    CHECK(call({"sort", "solve", "--file", "nowhere.txt"}).status == 1);
    CHECK(call({"sort", "solve", "--file", "-", "AAB,BBA,-"}).status == 2);
    CHECK_THAT(call({"sort", "solve", "--spares", "22", "AAB,BBA,-"}).err, mentions("25 tubes"));
}

TEST_CASE("sort solve reads columns with --upright, and tells when a text turns its tubes") {
    CHECK(call({"sort", "solve", "--json", "--upright", "--spares", "2", "--file", "-"},
               "ABB\nACC\nBAC")
              .record()
              .at("board") == "BAA,ACB,CCB,-,-");
    const auto turned = call({"sort", "solve", "--json", "AAB,BBA,- # top first"}).record();
    CHECK(turned.at("board") == "BAA,ABB,-");
    CHECK_THAT(turned.at("warnings").at(0).get<std::string>(), mentions("read from its top"));
}

TEST_CASE("an unsortable board says what to check") {
    const Called full = call({"sort", "solve", "ABAB,BABA"});
    CHECK(full.status == 0);
    CHECK_THAT(full.out, mentions("no empty place"));
    const auto turned = call({"sort", "solve", "--json", "CDBA,BDBB,CCDA,CAAD,-"}).record();
    CHECK(turned.at("par").is_null());
    CHECK_THAT(turned.at("warnings").at(0).get<std::string>(), mentions("try --top-first"));
}

TEST_CASE("the plain answer is numbered steps that name the colour and the tubes") {
    CHECK_THAT(call({"sort", "solve", "red red blue blue, blue blue red red, -"}).out,
               mentions("    1. red from tube 2 to tube 3 (2 balls)\n"
                        "    2. blue from tube 1 to tube 2 (2 balls)\n"));
}

TEST_CASE("a board may start with an empty tube, and a file's name gets advice") {
    CHECK(call({"sort", "solve", "-,BBBA,CACC,BAAC,-", "--json"}).record().at("par") == 7);
    CHECK(call({"sort", "solve", "--json", "--- AAB BBA"}).record().at("board") == "-,AAB,BBA");
    CHECK(call({"sort", "solve", "--jsno", "AAB,BBA,-"}).status == 2);
    const Called named = call({"sort", "solve", "tests/cases/sort-texts/comments.txt"});
    CHECK(named.status == 1);
    CHECK_THAT(named.err, mentions("put --file before it"));
}

} // namespace chimp::test
