#include "chimp/edit/own_packs.hpp"

#include "chimp/files/pack_writer.hpp"
#include "chimp/files/path.hpp"
#include "chimp/files/save_paths.hpp"

namespace chimp::edit {
namespace {

PackFolderPlan plan_new_folder(const std::filesystem::path& save_folder, files::Pack pack) {
    const std::filesystem::path folder = files::unused_path(
        save_folder / files::my_packs_name / files::to_path(files::safe_file_name(pack.name)));
    pack.id = files::new_pack_id();
    pack.version = 0;
    pack.exported.clear();
    return {folder, files::plan_unpacking(folder, std::move(pack))};
}

} // namespace

PackFolderPlan new_pack(const std::filesystem::path& save_folder, const std::string& title,
                        const std::string& author) {
    return plan_new_folder(save_folder, {.name = title, .author = author, .chapters = {{}}});
}

PackFolderPlan copy_to_edit(const std::filesystem::path& save_folder, files::Pack pack) {
    // A pack that has no id can only be recognised by its content.
    const std::string origin = pack.id.empty() ? files::content_fingerprint(pack) : pack.id;
    for (const auto& folder : files::list_folder(save_folder / files::my_packs_name).folders) {
        const files::Pack own = files::read_pack(folder);
        if (own.copy_of == origin || files::is_same_pack(own, pack)) {
            return {folder};
        }
    }
    pack.copy_of = origin;
    return plan_new_folder(save_folder, std::move(pack));
}

} // namespace chimp::edit
