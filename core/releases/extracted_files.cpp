#include "core/releases/extracted_files.h"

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
        if (++extracted.memberCount > limits::members || extracted.members.size() > limits::keptFiles)
            return refuse(phrase(Text::tr("%1 holds too many files to be a cuDNN release."), folder),
                          Text::tr("Name the folder that the archive was unpacked into."));
        if (entry.depth() >= deepest || path.filename().native().starts_with('.'))
            entry.disable_recursion_pending();
        if (!extracted.wants(path.lexically_relative(folder)) || !isFile(path))
            continue;
        const Path real = realPath(path);
        if (isLink(path) && real.parent_path() == realPath(path.parent_path())) {
            extracted.members.push_back({path.filename(), {}, real.filename()});
        } else {
            monitor.report({phrase(Text::tr("Reading %1"), path.filename())});
            extracted.add(path, TRY(contentOf(real)));
        }
    }
    if (error)
        return refuse(phrase("%1: %2.", folder, error.message()));
    return {};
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
    return installer::isCudnnFileName(name) && (options.withStatic || !installer::isStaticLibraryName(name));
}

void ExtractedFiles::add(const Path& path, Content content) {
    if (isLicence(path))
        licence = std::move(content);
    else
        members.push_back({path.filename(), std::move(content), {}});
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
