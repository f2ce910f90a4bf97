#include "chimp/edit/pack_document.hpp"

#include "chimp/edit/deletions.hpp"

namespace chimp::edit {

PackDocument::State PackDocument::state_of(const std::filesystem::path& folder,
                                           std::optional<std::string> error) {
    return {folder, files::read_pack(folder), last_deletion(folder).has_value(), std::move(error)};
}

PackDocument::State PackDocument::state_after_making(const OwnPack& own) {
    std::optional<std::string> error = carry_out(own.making);
    return error ? State{.error = std::move(error)} : state_of(own.folder);
}

void PackDocument::begin_new(const std::filesystem::path& save_folder, const std::string& title,
                             const std::string& author) {
    job_.start([=](const std::atomic<bool>& /*cancelled*/) {
        return state_after_making(new_pack(save_folder, title, author));
    });
}

void PackDocument::begin_opening(const std::filesystem::path& save_folder,
                                 const std::filesystem::path& path) {
    job_.start([=](const std::atomic<bool>& /*cancelled*/) {
        files::Pack pack = files::read_pack(path);
        if (pack.is_garbled && !pack.is_loose()) {
            return State{.error = files::describe(pack.name, pack.errors.at(0))};
        }
        return pack.is_loose() ? state_of(pack.folder())
                               : state_after_making(copy_to_edit(save_folder, std::move(pack)));
    });
}

void PackDocument::begin(const PackChange& change) {
    job_.start([change, folder = folder()](const std::atomic<bool>& /*cancelled*/) {
        return state_of(folder, carry_out(plan_change(folder, change)));
    });
}

void PackDocument::begin_reading() {
    job_.start(
        [folder = folder()](const std::atomic<bool>& /*cancelled*/) { return state_of(folder); });
}

bool PackDocument::finish() {
    std::optional<State> ended = job_.take();
    if (ended) {
        state_ = std::move(*ended);
    }
    return ended.has_value();
}

} // namespace chimp::edit
