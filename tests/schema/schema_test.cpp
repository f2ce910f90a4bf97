#include "chimp/files/pack.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace chimp::test {
namespace {

using nlohmann::json;

class Schema {
public:
    Schema() : document_(json::parse(file_bytes("assets/level.schema.json"))) {
        valijson::SchemaParser(valijson::SchemaParser::kDraft7)
            .populateSchema(valijson::adapters::NlohmannJsonAdapter(document_), schema_);
    }

    const json& document() const { return document_; }

    bool accepts(const json& level) {
        return validator_.validate(schema_, valijson::adapters::NlohmannJsonAdapter(level),
                                   nullptr);
    }

private:
    json document_;
    valijson::Schema schema_;
    valijson::Validator validator_;
};

bool reader_accepts(const json& level) {
    return files::parse_level(level.dump()).level.has_value();
}

json with_board(const Words& rows) {
    return {{"board", rows}};
}

/// Every word of up to `longest` of these signs.
Words all_words(std::string_view signs, std::size_t longest) {
    Words words{""};
    for (std::size_t i = 0; words[i].size() < longest; ++i) {
        for (const char sign : signs) {
            words.push_back(words[i] + sign);
        }
    }
    return words;
}

} // namespace

TEST_CASE("The schema accepts the game's levels and all that the writer writes") {
    Schema schema;
    const std::vector<std::filesystem::path> paths = files::list_levels("levels").paths;
    REQUIRE_FALSE(paths.empty());
    for (const std::filesystem::path& path : paths) {
        CAPTURE(path);
        CHECK(schema.accepts(json::parse(file_bytes(path))));
    }
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        const std::string text = files::level_text(
            {random_puzzle(seed), "Name", "Author", "Tip", 3,
             files::DealInputs{1, seed, "easy", seed % 2 == 0 ? 3 : 4}, "schema.json"});
        CAPTURE(text);
        CHECK(schema.accepts(json::parse(text)));
    }
}

TEST_CASE("The schema and the reader agree on what a cell is") {
    Schema schema;
    Words words = all_words(".#~rG()[]x", 3);
    for (const std::string& ball : all_words("~.r#", 2)) {
        words.push_back(ball + "(g)");
        words.push_back("(g)" + ball);
    }
    for (const std::string& colour : all_words("rBwK", 4)) {
        words.insert(words.end(), {colour, '(' + colour + ')', '~' + colour + "(kw)"});
    }
    for (char sign = '!'; sign <= '~'; ++sign) {
        words.insert(words.end(), {{sign}, {'[', sign, ']'}, {'(', sign, ')'}});
    }
    for (const std::string& word : words) {
        const json level = with_board({"y (b) " + word});
        CAPTURE(word);
        CHECK(schema.accepts(level) == reader_accepts(level));
    }
}

TEST_CASE("The schema and the reader agree on the board's size and contents") {
    Schema schema;
    Words tallest(max_side, "r (y)");
    Words too_tall(max_side + 1, "r (y)");
    const std::string widest = "r . . . . . . . . . . (r)";
    const std::vector<std::pair<json, bool>> cases{{with_board(tallest), true},
                                                   {with_board(too_tall), false},
                                                   {with_board({widest}), true},
                                                   {with_board({widest + " ."}), false},
                                                   {with_board({"r\t(r) ", ""}), true},
                                                   {with_board({}), false},
                                                   {with_board({"r . [r]"}), false},
                                                   {with_board({"(r) [r]"}), false},
                                                   {{{"board", "r (r)"}}, false},
                                                   {{{"board", {"r (r)", 7}}}, false},
                                                   {json::object(), false},
                                                   {json::array(), false}};
    for (const auto& [level, good] : cases) {
        CAPTURE(level.dump());
        CHECK(schema.accepts(level) == good);
        CHECK(reader_accepts(level) == good);
    }
}

TEST_CASE("The schema and the reader agree on the values of keys") {
    Schema schema;
    const json values = json::parse(
        R"([null, true, -1, 0, 1, 1.0, 2, "2", 3, 7.0, 7.5, 1e12, "1", "7", "0", "x", [], {}])");
    for (const std::string key : {"format", "name", "author", "tip", "par", "other"}) {
        for (const json& value : values) {
            json level = with_board({"r (r)"});
            level[key] = value;
            CAPTURE(level.dump());
            CHECK(schema.accepts(level) == reader_accepts(level));
        }
    }
}

TEST_CASE("The schema accepts every idea, and no misspelt one") {
    Schema schema;
    const auto accepts_need = [&](const std::string& need) {
        json level = with_board({"r (r)"});
        level["needs"] = Words{need};
        return schema.accepts(level);
    };
    for (const solve::Technique technique : solve::techniques) {
        CHECK(accepts_need(std::string(name(technique))));
        for (const Colour colour : solve::colours_of(technique)) {
            CHECK(accepts_need(name(solve::Idea(technique, colour))));
            CHECK(accepts_need(std::string(name(technique)) + ':' + letters(colour)));
        }
    }
    for (const char* const wrong : {"stoper", "stopper:", "stopper:gray", "mud:mud"}) {
        CHECK_FALSE(accepts_need(wrong));
    }
}

TEST_CASE("The reader knows every key of the schema") {
    const Schema schema;
    for (const auto& property : schema.document().at("properties").items()) {
        json level = with_board({"r (r)"});
        level.emplace(property.key(), nullptr);
        CAPTURE(property.key());
        CHECK(files::parse_level(level.dump()).warnings.empty());
    }
}

} // namespace chimp::test
