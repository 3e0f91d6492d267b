#include "installer/plan/rules.h"

#include "installer/plan/lines.h"
#include "installer/plan/names.h"

#include <algorithm>
#include <regex>

namespace installer {
namespace {

constexpr size_t mostSteps = 1000;
constexpr std::uint64_t largestFile = 16ULL << 30;
constexpr size_t longestLine = 4096;

Result<> require(bool holds, const Path& path, const char* rule) {
    if (!holds)
        return fault(FaultCode::Forbidden, path, rule);
    return {};
}

bool hasControlCharacter(std::string_view text) {
    return std::any_of(text.begin(), text.end(), [](unsigned char c) { return c < ' ' && c != '\t'; });
}

bool isPlainPath(const Path& path) {
    if (!path.is_absolute() || !path.has_filename() || path.native() != path.lexically_normal().native() ||
        hasControlCharacter(path.native()))
        return false;
    const Path top = *std::next(path.begin());
    return top != "proc" && top != "sys" && top != "dev";
}

bool hasUsualName(const Path& folder) {
    const std::string name = folder.filename();
    return name == "lib" || name == "lib64" || name == "include" || name.ends_with("-linux-gnu");
}

/// People also keep cuDNN in folders of their own naming, such as /opt/cudnn.
bool isCudnnFolder(const Path& folder, const Surroundings& around) {
    return hasUsualName(folder) || std::ranges::any_of(around.entriesOf(folder), [](const Path& entry) {
               return entry.filename().native().starts_with("libcudnn.so");
           });
}

bool isCudnnPath(const Path& path, const Surroundings& around) {
    return isPlainPath(path) && isCudnnFileName(path.filename().native()) && isCudnnFolder(path.parent_path(), around);
}

Result<> checkLink(const PutLink& link, const Surroundings& around) {
    if (isCudnnPath(link.path, around))
        return require(isCudnnFileName(link.target.native()), link.path,
                       "a cuDNN link must name a cuDNN file beside it");
    if (const std::string name = link.path.filename(); name == "libnvrtc.so" || name == "libcuda.so")
        return require(isPlainPath(link.path) && isCudnnFolder(link.path.parent_path(), around) &&
                           link.target.native().starts_with(name + ".") &&
                           link.target.native().find_first_not_of("0123456789.", name.size()) == std::string::npos,
                       link.path, "a plain name must lead to its versioned file");
    if (link.path.filename() == "lib64" && around.isToolkit(link.path.parent_path())) {
        static const std::regex libraryFolder("(targets/[a-z0-9_]+-linux/)?lib");
        return require(link.target.native().size() < longestLine &&
                           std::regex_match(link.target.native(), libraryFolder),
                       link.path, "lib64 must lead to the toolkit's lib");
    }
    TRY(require(link.path == "/usr/local/cuda" && around.isToolkit(link.target), link.path,
                "not a cuDNN or toolkit link"));
    return around.requireRootsOwn(link.target);
}

/// A folder that holds cuDNN, or lies on the way to one inside a toolkit or a cuDNN prefix.
bool leadsToCudnn(const Path& folder, const Surroundings& around) {
    if (hasUsualName(folder)) {
        const std::vector<Path> entries = around.entriesOf(folder);
        // An ordinary user rehearsing the plan cannot look into a closed folder; root can.
        if (entries.empty() || around.isToolkit(folder.parent_path()) ||
            std::any_of(entries.begin(), entries.end(),
                        [](const Path& entry) { return isCudnnFileName(entry.filename().native()); }))
            return true;
    }
    const std::string path = folder;
    return !path.starts_with("/home/") && !path.starts_with("/root/") &&
           (path.find("/cuda") != std::string::npos || path.find("/cudnn") != std::string::npos ||
            around.isToolkit(folder));
}

Result<> checkMode(const SetMode& set, const Surroundings& around) {
    if (isCudnnPath(set.path, around))
        return require(set.mode == installedMode(set.path.filename().native()), set.path, "not a cuDNN file's mode");
    return require(isPlainPath(set.path) && set.mode == 0755 && around.isFolder(set.path) &&
                       leadsToCudnn(set.path, around),
                   set.path, "not a cuDNN folder's mode");
}

std::string withoutLineEnd(std::string line) {
    while (line.ends_with('\n') || line.ends_with('\r'))
        line.pop_back();
    return line;
}

Result<> checkLoaderLines(const EditText& edit, const Surroundings& around) {
    for (const Hunk& hunk : edit.hunks) {
        for (const std::string& whole : splitLines(hunk.after)) {
            const std::string line = withoutLineEnd(whole);
            TRY(require(!hasControlCharacter(line), edit.path, "a control character in a loader entry"));
            if (line.starts_with('#'))
                continue;
            TRY(require(fitsLoaderEntry(line) && isCudnnFolder(line, around), edit.path, "not a library folder"));
            TRY(around.requireRootsOwn(line));
        }
    }
    return {};
}

Result<> checkStartupLines(const EditText& edit) {
    // Variables and quotes only: nothing that runs a command, redirects, or starts a second statement.
    static const std::regex assignment(
        R"(\s*(export\s+)?((LD_)?LIBRARY_PATH|C?PATH|CUDA_(HOME|PATH|ROOT))=("[^"`(\\]*"|'[^']*'|[^\s"'`()\\;&|<>])*(\s+#.*|\s*))");
    static const std::regex comment(R"(\s*(: )?#.*)");
    for (const Hunk& hunk : edit.hunks) {
        const std::string line = withoutLineEnd(hunk.after);
        TRY(require(splitLines(hunk.before).size() == 1 && line.size() < longestLine && !hasControlCharacter(line) &&
                        (std::regex_match(line, assignment) || std::regex_match(line, comment)),
                    edit.path, "only one line that sets a search path may be edited"));
    }
    return {};
}

Result<> checkText(const EditText& edit, const Surroundings& around) {
    TRY(require(isPlainPath(edit.path) && !edit.hunks.empty(), edit.path, "not a plain path"));
    const Path folder = edit.path.parent_path();
    if (edit.path == "/etc/ld.so.conf" || (folder == "/etc/ld.so.conf.d" && edit.path.extension() == ".conf"))
        return checkLoaderLines(edit, around);
    TRY(require(edit.path == "/etc/environment" || (folder == "/etc/profile.d" && edit.path.extension() == ".sh"),
                edit.path, "not a loader entry or a system start-up file"));
    return checkStartupLines(edit);
}

Result<> checkAlternative(const SetAlternative& set, const Surroundings& around) {
    const Path group = set.group;
    const auto& registration = set.registration;
    if (set.group == "cuda") {
        TRY(require(set.target.empty() ? !registration : around.isToolkit(set.target), set.target, "not a toolkit"));
        TRY(require(!registration || (registration->link == "/usr/local/cuda" && registration->followers.empty()),
                    group, "the cuda group manages only /usr/local/cuda"));
        return set.target.empty() ? Result<>() : around.requireRootsOwn(set.target);
    }
    TRY(require(set.group == "libcudnn", group, "not the cuda or libcudnn group"));
    std::vector<Path> paths;
    if (!set.target.empty() || registration)
        paths.push_back(set.target);
    if (registration) {
        paths.push_back(registration->link);
        for (const Follower& follower : registration->followers) {
            TRY(require(isHeaderName(follower.name.substr(follower.name.starts_with("lib") ? 3 : 0) + ".h"), group,
                        "not a cuDNN name"));
            paths.insert(paths.end(), {follower.link, follower.target});
        }
    }
    for (const Path& path : paths) {
        TRY(require(isCudnnPath(path, around), path, "not a cuDNN file"));
        TRY(around.requireRootsOwn(path.parent_path()));
    }
    return {};
}

Result<> checkStep(const Step& step, const Surroundings& around) {
    return std::visit(Overloaded{[&](const PutFile& file) {
                                     return require(isCudnnPath(file.path, around) && file.size <= largestFile,
                                                    file.path, "not a cuDNN file");
                                 },
                                 [&](const PutLink& link) { return checkLink(link, around); },
                                 [&](const Retire& retire) {
                                     return require(isCudnnPath(retire.path, around), retire.path, "not a cuDNN file");
                                 },
                                 [&](const SetMode& set) { return checkMode(set, around); },
                                 [&](const EditText& edit) { return checkText(edit, around); },
                                 [&](const SetAlternative& set) { return checkAlternative(set, around); },
                                 [](const RefreshCache&) { return Result<>(); }},
                      step);
}

} // namespace

bool Surroundings::isToolkit(const Path& root) const {
    return isPlainPath(root) &&
           std::any_of(toolkitMarks.begin(), toolkitMarks.end(), [&](const char* mark) { return exists(root / mark); });
}

bool fitsLoaderEntry(const Path& folder) {
    return isPlainPath(folder) && folder.native().find_first_of("#=:\t") == std::string::npos;
}

Result<> checkSystemStep(const Step& step, const Surroundings& around) {
    return checkStep(step, around);
}

Result<> checkSystemPart(const Part& part, const Surroundings& around) {
    TRY(require(part.steps.size() <= mostSteps && part.subject.size() < longestLine &&
                    !hasControlCharacter(part.subject),
                {}, "too many steps, or a malformed subject"));
    for (const Step& step : part.steps)
        TRY(checkStep(step, around));
    return {};
}

} // namespace installer
