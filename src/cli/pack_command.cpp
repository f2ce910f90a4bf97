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
    return report_level(console, {file, files::failed_reading(std::move(message))});
}

Status report_errors(Console& console, const std::string& given, const files::Pack& pack) {
    Status worst = Status::ok;
    for (const InputLevel& level : levels_of(given, pack, console)) {
        if (!level.reading.errors.empty()) {
            worst = report_level(console, level);
        }
    }
    return worst;
}

/// Returns an error if --out names a folder when a file is wanted, or the other way round.
std::optional<std::string> out_path_error(const std::string& out, bool wants_file) {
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

// A bad level prevents packing, as players will get the file. It is still unpacked, to be fixed.
Status pack_command(const Arguments& arguments, Console& console) {
    const std::string& given = arguments.inputs.front();
    const std::string& out = arguments.out.value();
    const files::OpenedSource opened = files::open_source(given, files::InputChannel::named);
    if (opened.kind != files::SourceKind::pack) {
        return opened.reading.draft
                   ? refuse(console, given,
                            "this is one level, and a folder of them or a pack file is needed")
                   : report_level(console, {given, opened.reading});
    }
    const files::Pack pack = files::read_pack(opened.path);

    const bool packs = pack.is_unpacked() || files::is_folder(opened.path);
    if (const auto error = out_path_error(out, packs)) {
        return refuse(console, out, *error);
    }
    const Status status = report_errors(console, given, pack);
    if (status != Status::ok && (packs || pack.entries.empty())) {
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
    console.print(files::printable(fmt::format("{}: {}, in {}", pack.name,
                                               files::counted(pack.entries.size(), "level"), out)));
    report_level(console, {out}, {{"title", pack.name}, {"levels", pack.entries.size()}});
    return status;
}

} // namespace chimp::cli
