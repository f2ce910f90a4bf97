#include "chimp/files/file_uri.hpp"
#include "chimp/files/open.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/share.hpp"
#include "files/levels.hpp"
#include "support/boards.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

namespace chimp::test {
namespace {

using files::InputChannel;
using files::SourceKind;

} // namespace

TEST_CASE("A name opens a file or a folder, or says that there is none") {
    const Scratch scratch;
    put_file(scratch / "mine.json", one_roll);
    const auto named = [](const std::filesystem::path& path) {
        return files::open_source(files::to_text(path), InputChannel::named);
    };

    const files::OpenedSource file = named(scratch / "mine.json");
    CHECK(file.kind == SourceKind::file);
    CHECK(file.path == scratch / "mine.json");
    CHECK(file.reading.level.value().name == "mine");

    const files::OpenedSource folder = named(scratch.path());
    CHECK(folder.kind == SourceKind::pack);
    CHECK(folder.path == scratch.path());
    CHECK_THAT(listed(folder.reading.errors), mentions("this is a folder"));

    const files::OpenedSource missing = named(scratch / "chimp1-new");
    CHECK(missing.kind == SourceKind::unknown);
    CHECK(missing.path == scratch / "chimp1-new");
    CHECK(listed(missing.reading.errors) == "f: there is no such file\n");
}

TEST_CASE("A code is a code however it arrives, even a damaged one") {
    const std::string code = files::share_code(puzzle({"r (r)"}));
    for (const InputChannel channel :
         {InputChannel::named, InputChannel::pasted, InputChannel::piped}) {
        const files::OpenedSource opened = files::open_source(code + "\r\n", channel);
        CHECK(opened.kind == SourceKind::code);
        CHECK(opened.reading.level.value().puzzle == puzzle({"r (r)"}));

        const files::OpenedSource damaged = files::open_source(code + 'a', channel);
        CHECK(damaged.kind == SourceKind::code);
        CHECK_THAT(listed(damaged.reading.errors), mentions("damaged"));
    }
}

TEST_CASE("JSON is known by its brace or by being a level, and is never a name") {
    for (const InputChannel channel : {InputChannel::pasted, InputChannel::piped}) {
        const files::OpenedSource opened =
            files::open_source("// mine\n" + std::string(one_roll), channel, "Untitled");
        CHECK(opened.kind == SourceKind::json);
        CHECK(opened.reading.level.value().name == "Untitled");
        CHECK(files::open_source(" {\"board\": ", channel).kind == SourceKind::json);

        const files::OpenedSource other = files::open_source("hello", channel);
        CHECK(other.kind == SourceKind::unknown);
        CHECK_THAT(listed(other.reading.errors), mentions("this is not JSON"));
    }
    CHECK(files::open_source(one_roll, InputChannel::named).kind == SourceKind::unknown);
}

TEST_CASE("Text is a path only if it was pasted and is absolute") {
    const Scratch scratch;
    put_file(scratch / "mine.json", one_roll);
    const std::string path = files::to_text(scratch / "mine.json");
    CHECK(files::open_source('"' + path + "\"\n", InputChannel::pasted).kind == SourceKind::file);
    CHECK(files::open_source(path, InputChannel::piped).kind == SourceKind::unknown);
    CHECK(files::open_source("levels", InputChannel::named).kind == SourceKind::pack);
    CHECK(files::open_source("levels", InputChannel::pasted).kind == SourceKind::unknown);
}

TEST_CASE("A code is not cut short at a byte that is not UTF-8") {
    const std::string text = files::share_code(puzzle({"r (r)"})) + "\xA0: a1-b1";
    CHECK_THAT(listed(files::open_source(text, InputChannel::piped).reading.errors),
               mentions("this is not UTF-8"));
}

TEST_CASE("A file manager's URI is the path of its file") {
    const auto path_in = [](std::string_view text) {
        return files::to_text(files::path_in_uri(text).value_or("none"));
    };
    CHECK(path_in("file:///home/me/my%20caf%C3%a9.json\r\n") == "/home/me/my café.json");
    CHECK(path_in("FILE://localhost/a.json") == "/a.json");
    CHECK(path_in("file:/a b/100%/%zz%00%2") == "/a b/100%/%zz%00%2");
    CHECK(path_in("file://server/share/a.json") == "//server/share/a.json");
    CHECK(path_in("# two\r\nfile:///a\r\nfile:///b\r\n") == "/a");
    CHECK(path_in("x-special/nautilus-clipboard\ncopy\nfile:///a\n") == "/a");
    CHECK(path_in("file: AAB,BBA,-") == "none");
    CHECK(path_in("AAB\nfile:///a") == "none");
    CHECK(files::uri_of(files::to_path("/a b/é#.json")) == "file:///a%20b/%C3%A9%23.json");
#ifdef _WIN32
    CHECK(files::uri_of("C:\\a b") == "file:///C:/a%20b");
    CHECK(files::uri_of("\\\\server\\share") == "file://server/share");
    CHECK(path_in("file:///C:/a%20b.json") == "C:/a b.json");
#endif
}

} // namespace chimp::test
