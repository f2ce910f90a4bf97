#include "chimp/files/disk.hpp"
#include "chimp/files/open.hpp"
#include "chimp/files/pack_writer.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/text.hpp"
#include "levels.hpp"

#include <fmt/format.h>

namespace chimp::cli {
namespace {

Status refuse(Console& console, const std::string& file, std::string message) {
    return conclude(console, {file, files::failed_reading(std::move(message))});
}

/// Reports what is wrong with the pack and its levels.
Status report_errors(Console& console, const std::string& given, const files::Pack& pack) {
    Status worst = Status::fine;
    for (const GivenLevel& level : levels_of(given, pack, console)) {
        if (!level.reading.errors.empty()) {
            worst = conclude(console, level);
        }
    }
    return worst;
}

/// What is wrong with --out, where a file or else a folder is wanted.
std::optional<std::string> slip_in(const std::string& out, bool wants_file) {
    const std::filesystem::path path = files::to_path(out);

    if (wants_file && (out == "-" || !path.has_filename() || files::is_folder(path))) {
        return "a folder is packed into a file, so give --out a name such as winter.json";
    }
    if (!wants_file && (out == "-" || path.extension() == ".json" || files::stamp(path))) {
        return "a pack file is unpacked into a folder, so give --out a name such as winter";
    }
    return std::nullopt;
}

} // namespace

// A bad level stops packing, as the file is for players. It is unpacked all the same, to be mended.
Status pack_command(const Arguments& arguments, Console& console) {
    const std::string& given = arguments.inputs.front();
    const std::string& out = arguments.out.value();
    const files::Opened opened = files::open_source(given, files::Arrival::named);
    if (opened.kind != files::SourceKind::pack) {
        return opened.reading.draft
                   ? refuse(console, given,
                            "this is one level, and a folder of them or a pack file is needed")
                   : conclude(console, {given, opened.reading});
    }
    const files::Pack pack = files::read_pack(opened.path);

    const bool packs = pack.is_loose() || files::is_folder(opened.path);
    if (const auto slip = slip_in(out, packs)) {
        return refuse(console, out, *slip);
    }
    const Status status = report_errors(console, given, pack);
    if (status != Status::fine && (packs || pack.entries.empty())) {
        return refuse(console, out, "it was not written: mend the pack first");
    }
    const std::filesystem::path path = files::to_path(out);
    const files::DiskPlan plan =
        packs ? files::plan_pack_file(path, pack) : files::plan_unpacking(path, pack);
    if (packs && !plan.refusal && !arguments.force && !files::may_replace(path, pack)) {
        return refuse(console, out,
                      "this is there already, and is no earlier file of this pack: move it away, "
                      "or replace it with --force");
    }
    if (const auto error = files::carry_out(plan)) {
        return refuse(console, out, *error);
    }
    console.say(files::printable(fmt::format("{}: {}, in {}", pack.name,
                                             files::counted(pack.entries.size(), "level"), out)));
    conclude(console, {out}, {{"title", pack.name}, {"levels", pack.entries.size()}});
    return status;
}

} // namespace chimp::cli
