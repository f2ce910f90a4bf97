#include "chimp/files/open.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "files/levels.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

using files::Arrival;
using files::SourceKind;

} // namespace

TEST_CASE("A name opens a file or a folder, or says that there is none") {
    const Scratch scratch;
    put_file(scratch / "mine.json", one_roll);
    const auto named = [](const std::filesystem::path& path) {
        return files::open_source(files::to_text(path), Arrival::named);
    };

    const files::Opened file = named(scratch / "mine.json");
    CHECK(file.kind == SourceKind::file);
    CHECK(file.path == scratch / "mine.json");
    CHECK(file.reading.level.value().name == "mine");

    const files::Opened folder = named(scratch.path());
    CHECK(folder.kind == SourceKind::pack);
    CHECK(folder.path == scratch.path());
    CHECK_THAT(listed(folder.reading.errors), mentions("this is a folder"));

    const files::Opened missing = named(scratch / "chimp1-new");
    CHECK(missing.kind == SourceKind::unknown);
    CHECK(missing.path == scratch / "chimp1-new");
    CHECK(listed(missing.reading.errors) == "f: there is no such file\n");
}

TEST_CASE("A code is a code however it arrives, even a damaged one") {
    const std::string code = files::share_code(puzzle({"r (r)"}));
    for (const Arrival arrival : {Arrival::named, Arrival::pasted, Arrival::piped}) {
        const files::Opened opened = files::open_source(code + "\r\n", arrival);
        CHECK(opened.kind == SourceKind::code);
        CHECK(opened.reading.level.value().puzzle == puzzle({"r (r)"}));

        const files::Opened damaged = files::open_source(code + 'a', arrival);
        CHECK(damaged.kind == SourceKind::code);
        CHECK_THAT(listed(damaged.reading.errors), mentions("damaged"));
    }
}

TEST_CASE("JSON is known by its brace or by being a level, and is never a name") {
    for (const Arrival arrival : {Arrival::pasted, Arrival::piped}) {
        const files::Opened opened =
            files::open_source("// mine\n" + std::string(one_roll), arrival, "Untitled");
        CHECK(opened.kind == SourceKind::json);
        CHECK(opened.reading.level.value().name == "Untitled");
        CHECK(files::open_source(" {\"board\": ", arrival).kind == SourceKind::json);

        const files::Opened other = files::open_source("hello", arrival);
        CHECK(other.kind == SourceKind::unknown);
        CHECK_THAT(listed(other.reading.errors), mentions("this is not JSON"));
    }
    CHECK(files::open_source(one_roll, Arrival::named).kind == SourceKind::unknown);
}

TEST_CASE("Text is a path only if it was pasted and is absolute") {
    const Scratch scratch;
    put_file(scratch / "mine.json", one_roll);
    const std::string path = files::to_text(scratch / "mine.json");
    CHECK(files::open_source('"' + path + "\"\n", Arrival::pasted).kind == SourceKind::file);
    CHECK(files::open_source(path, Arrival::piped).kind == SourceKind::unknown);
    CHECK(files::open_source("levels", Arrival::named).kind == SourceKind::pack);
    CHECK(files::open_source("levels", Arrival::pasted).kind == SourceKind::unknown);
}

} // namespace chimp::test
