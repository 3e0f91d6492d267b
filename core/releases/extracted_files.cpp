#include "core/releases/extracted_files.h"

#include "core/releases/component.h"
#include "core/releases/wheels/local_wheel.h"
#include "core/system/files.h"
#include "installer/plan/names.h"

namespace core {
namespace {

Expected<> gatherFromFolder(const Path& folder, ExtractedFiles& extracted, const Monitor& monitor) {
    constexpr int deepest = 5; // As far down as a site-packages folder's parent keeps a wheel's libraries.
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        const Path path = entry->path();
        if (monitor.isCancelled())
            return cancelled();
        ++extracted.memberCount;
        if (extracted.hasTooMany())
            return refuse(phrase(Text::tr("%1 holds too many files to be a cuDNN release."), folder),
                          Text::tr("Name the folder that the archive was unpacked into."));
        if (entry.depth() >= deepest || path.filename().native().starts_with('.'))
            entry.disable_recursion_pending();
        if (!extracted.wants(path.lexically_relative(folder)) || !isFile(path))
            continue;
        const Path real = realPath(path);
        if (isLink(path) && real.parent_path() == realPath(path.parent_path())) {
            extracted.addLink(path, real.filename());
        } else {
            monitor.report({phrase(Text::tr("Reading %1"), path.filename())});
            extracted.add(path, TRY(contentOf(real)));
        }
    }
    if (error)
        return refuse(phrase("%1: %2.", folder, error.message()));
    return {};
}

std::string nameIn(const ExtractedFiles& extracted, const Path& path) {
    const Selection selection = extracted.options.selection;
    return selection == Selection::Cudnn ? path.filename() : placeInToolkit(path, selection);
}

} // namespace

bool isLicence(const Path& path) {
    const QString name = toText(path.filename()).toLower();
    return name == "license" || name == "license.txt" || name.startsWith("nvidia_sla") || name == "copyright";
}

bool ExtractedFiles::wants(const Path& path) {
    const std::string name = path.filename();
    if (name.starts_with("cudnn") && (name.ends_with(".dll") || name.ends_with(".lib")))
        signs.insert(Sign::Windows);
    if (name.starts_with("libcudnn") && name.ends_with(".dylib"))
        signs.insert(Sign::MacOs);
    if (path.native().find("cudnn_samples") != std::string::npos)
        signs.insert(Sign::Samples);
    if (isLicence(path))
        return !licence;
    if (options.selection != Selection::Cudnn)
        return !placeInToolkit(path, options.selection).empty();
    return installer::isCudnnFileName(name) && (options.withStatic || !installer::isStaticLibraryName(name));
}

void ExtractedFiles::add(const Path& path, Content content) {
    if (isLicence(path))
        licence = std::move(content);
    else
        members.push_back({nameIn(*this, path), std::move(content), {}});
}

void ExtractedFiles::addLink(const Path& path, const Path& target) {
    members.push_back({nameIn(*this, path), {}, options.selection == Selection::Cudnn ? target.filename() : target});
}

bool ExtractedFiles::hasTooMany() const {
    const auto isInAFile = [](const Member& member) { return member.content.holder != nullptr; };
    if (options.selection == Selection::Cudnn)
        return memberCount > limits::members || members.size() > limits::keptFiles;
    return memberCount > limits::members ||
           std::cmp_greater(std::ranges::count_if(members, isInAFile), limits::keptFiles);
}

Expected<> gather(const Path& source, ExtractedFiles& extracted, const Monitor& monitor) {
    if (realPath(source).empty())
        return refuse(phrase(Text::tr("%1 does not exist."), source), Text::tr("Check the name and the folder."));
    if (isFolder(source))
        return gatherFromFolder(source, extracted, monitor);
    if (const std::shared_ptr<LocalWheel> wheel = LocalWheel::open(source))
        return extractFromWheel(wheel, extracted, monitor);
    return gatherFromArchive(source, source, extracted, monitor);
}

} // namespace core
