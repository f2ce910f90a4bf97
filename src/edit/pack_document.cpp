#include "chimp/edit/pack_document.hpp"

#include "chimp/edit/deletions.hpp"

namespace chimp::edit {

PackDocument::PackState PackDocument::read_state(const std::filesystem::path& folder,
                                                 std::optional<std::string> error) {
    return {folder, files::read_pack(folder), last_deletion(folder).has_value(), std::move(error)};
}

PackDocument::PackState PackDocument::create_and_read(const PackFolderPlan& own) {
    std::optional<std::string> error = carry_out(own.creation_plan);
    return error ? PackState{.error = std::move(error)} : read_state(own.folder);
}

void PackDocument::begin_new(const std::filesystem::path& save_folder, const std::string& title,
                             const std::string& author) {
    job_.start([=](const std::atomic<bool>& /*cancelled*/) {
        return create_and_read(new_pack(save_folder, title, author));
    });
}

void PackDocument::begin_opening(const std::filesystem::path& save_folder,
                                 const std::filesystem::path& path) {
    job_.start([=](const std::atomic<bool>& /*cancelled*/) {
        files::Pack pack = files::read_pack(path);
        if (pack.has_syntax_error && !pack.is_unpacked()) {
            return PackState{.error = files::describe(pack.name, pack.errors.at(0))};
        }
        return pack.is_unpacked() ? read_state(pack.folder())
                                  : create_and_read(copy_to_edit(save_folder, std::move(pack)));
    });
}

void PackDocument::begin(const PackChange& change) {
    job_.start([tr = tr_, change, folder = folder()](const std::atomic<bool>& /*cancelled*/) {
        return read_state(folder, carry_out(plan_change(tr, folder, change)));
    });
}

void PackDocument::begin_reading() {
    job_.start(
        [folder = folder()](const std::atomic<bool>& /*cancelled*/) { return read_state(folder); });
}

bool PackDocument::finish() {
    std::optional<PackState> ended = job_.take();
    if (ended) {
        state_ = std::move(*ended);
    }
    return ended.has_value();
}

} // namespace chimp::edit
