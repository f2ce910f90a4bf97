#include "chimp/files/disk.hpp"
#include "chimp/files/path.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/wait.hpp"

#include <future>

namespace chimp::test {
namespace {

std::ptrdiff_t entries_in(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

} // namespace

TEST_CASE("Writing replaces a file with exactly the bytes, and leaves no other") {
    const Scratch scratch;
    for (const std::string& bytes :
         {std::string("a\r\n\n\0\x1A!", 7), std::string(), std::string("b")}) {
        REQUIRE_FALSE(files::write_file(scratch / "a/b/file", bytes));
        CHECK(files::read_file(scratch / "a/b/file", 7).bytes == bytes);
        CHECK(entries_in(scratch / "a/b") == 1);
    }
}

TEST_CASE("A write that fails says so and harms nothing") {
    const Scratch scratch;
    put_file(scratch / "folder/file", "old");
    CHECK_THAT(files::write_file(scratch / "folder", "new").value(), mentions("cannot be written"));
    CHECK(files::write_file(scratch / "folder/file/below", "new"));

    using std::filesystem::perms;
    permissions(scratch / "folder/file", perms::owner_read);
    CHECK_THAT(files::write_file(scratch / "folder/file", "new").value(), mentions("denied"));
    permissions(scratch / "folder/file", perms::owner_all);

    CHECK(file_bytes(scratch / "folder/file") == "old");
    CHECK(entries_in(scratch.path()) == 1);
    CHECK(entries_in(scratch / "folder") == 1);
}

TEST_CASE("Writing outlasts a reader who has the file open, as a virus scanner does") {
    const Scratch scratch;
    put_file(scratch / "file", "old");
    std::ifstream reader(scratch / "file");
    auto writing =
        std::async(std::launch::async, [&] { return files::write_file(scratch / "file", "new"); });
    wait_until([&] {
        return entries_in(scratch.path()) > 1 ||
               writing.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    reader.close();
    CHECK_FALSE(writing.get());
    CHECK(file_bytes(scratch / "file") == "new");
}

#ifndef _WIN32
TEST_CASE("A device is read only by one who asks for a pipe") {
    CHECK_THAT(files::read_file("/dev/null", 9).error, mentions("a pipe or a device"));
    CHECK(files::read_pipe("/dev/null", 9).bytes == std::string());
}

TEST_CASE("Writing keeps a link and a file's permissions") {
    const Scratch scratch;
    const auto mine = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
    put_file(scratch / "real", "old");
    permissions(scratch / "real", mine);
    create_symlink("real", scratch / "link");
    REQUIRE_FALSE(files::write_file(scratch / "link", "new"));
    CHECK(is_symlink(scratch / "link"));
    CHECK(file_bytes(scratch / "real") == "new");
    CHECK(status(scratch / "real").permissions() == mine);
}

TEST_CASE("A full path names the same file, even through a link and back") {
    const Scratch scratch;
    put_file(scratch / "far/file", "far");
    put_file(scratch / "far/inner/other", "");
    create_directory_symlink("far/inner", scratch / "link");
    CHECK(file_bytes(files::full_path(scratch / "link/../file")) == "far");
    CHECK(files::full_path(scratch / "./link/other") == scratch / "link/other");
}
#endif

TEST_CASE("Reading tells a missing file from a bad one") {
    const Scratch scratch;
    put_file(scratch / "file", "12345");
    CHECK(files::read_file(scratch / "none", 9).missing);
    CHECK_THAT(files::read_file(scratch.path(), 9).error, mentions("folder"));
    CHECK_FALSE(files::read_file(scratch / "file", 4).missing);
    CHECK_THAT(files::read_file(scratch / "file", 4).error, mentions("the limit is 4 bytes"));
}

TEST_CASE("Reading stops soon after the limit") {
    std::istringstream in(std::string(1'000'000, 'x'));
    CHECK_FALSE(files::read_stream(in, 10).bytes);
    CHECK(static_cast<std::streamoff>(in.tellg()) < 10'000);
}

TEST_CASE("A stamp is finer than a second, so that a quick second save is noticed") {
    const Scratch scratch;
    put_file(scratch / "file", "same");
    const auto written = files::stamp(scratch / "file").value().written;
    CHECK(written != std::chrono::floor<std::chrono::seconds>(written));
}

TEST_CASE("A stamp changes with a file's size or time") {
    const Scratch scratch;
    const std::filesystem::path path = scratch / "file";
    CHECK_FALSE(files::stamp(path));
    put_file(path, "one");
    const files::FileStamp first = files::stamp(path).value();
    CHECK(files::stamp(path) == first);

    last_write_time(path, first.written - std::chrono::seconds(10));
    CHECK(files::stamp(path) != first);
    put_file(path, "three");
    last_write_time(path, first.written);
    CHECK(files::stamp(path) != first);
}

} // namespace chimp::test
