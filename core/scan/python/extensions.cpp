#include "core/scan/python/extensions.h"

#include "core/cudnn/builds.h"
#include "core/cudnn/cuda_libraries.h"
#include "core/packages/python/wheel_records.h"
#include "core/scan/elf_file.h"
#include "core/scan/elf_symbols.h"
#include "core/scan/fat_binary.h"
#include "core/system/files.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>

namespace core {
namespace {

/// NVIDIA's code in another package, as libnvjpeg.02b6d700.so.12 is in torchvision, says nothing of that package's own.
bool isCarriedAlong(const Path& library) {
    static const QRegularExpression endOfStem("[-.]");
    const QString stem = toText(library.filename()).section(endOfStem, 0, 0);
    return stem.startsWith("libnv") || packagedWith(stem.toStdString() + ".so") != nullptr ||
           library.parent_path().filename() == "cupti";
}

/// Those of the C++ namespaces at, c10 and torch, and those of the interface for C, which only grows.
bool isTorchsSymbol(const std::string& name) {
    static const QRegularExpression ofTorch(R"(^(_Z[A-Z]{1,4}(2at|3c10|5torch)\d|aoti_torch_))");
    return toText(name).contains(ofTorch);
}

/// A package may have one library for each release of PyTorch, such as addon_torch28.so, and choose when it runs.
bool hasVariants(const Path& library, const std::vector<Path>& all) {
    static const QRegularExpression digits(R"(\d+)");
    const auto shapeOf = [](const Path& file) { return toText(file).remove(digits); };
    return std::ranges::count(all, shapeOf(library), shapeOf) > 1;
}

/// pip and uv note where a package came from, unless that was an index.
PackageRequest::Rebuild rebuildOf(const Package& package) {
    const QJsonDocument origin =
        QJsonDocument::fromJson(QByteArray::fromStdString(textOf(package.info / "direct_url.json")));
    const QString address = withoutPasswords(origin["url"].toString());
    PackageRequest::Rebuild rebuild{.name = package.name,
                                    .origin = package.name + "==" + split(package.version + "+", "+").front(),
                                    .isEditable = origin["dir_info"]["editable"].toBool()};
    if (origin["dir_info"].isObject())
        rebuild.origin = QUrl(address).toLocalFile().toStdString();
    if (const QJsonValue repository = origin["vcs_info"]; repository.isObject()) {
        const QString folder = origin["subdirectory"].toString();
        rebuild.origin = phrase("%1+%2@%3%4", repository["vcs"].toString(), address, repository["commit_id"].toString(),
                                folder.isEmpty() ? QString() : "#subdirectory=" + folder)
                             .toStdString();
    }
    return rebuild;
}

/// An editable package's record lists none of its files. They are in its own folder, beside its sources.
std::vector<Path> ownLibrariesOf(const Package& package) {
    std::vector<Path> files;
    for (const RecordedLibrary& library : librariesOf(package))
        files.push_back(library.file);
    if (files.empty() && isFile(package.info / "direct_url.json"))
        if (const PackageRequest::Rebuild rebuild = rebuildOf(package); rebuild.isEditable)
            for (const char* pattern : {"*.cpython-*.so", "*/*.cpython-*.so", "src/*/*.cpython-*.so"})
                append(files, matching(rebuild.origin, pattern));
    std::erase_if(files, isCarriedAlong);
    return files;
}

class ExtensionReader {
public:
    ExtensionReader(const Package& package, const Program& program)
        : m_program(program), m_libraries(ownLibrariesOf(package)) {
        m_extension.package = package;
    }

    std::optional<Extension> read() {
        for (const Path& library : m_libraries) {
            const GpuCode code = gpuCodeIn(library);
            if (code.isKnown() && m_extension.library.empty())
                m_extension.library = library;
            m_extension.code.add(code);
            if (const Need* torch = m_program.framework("torch"))
                readUseOfTorch(library, torch->site / "torch/lib");
        }
        if (m_extension.library.empty())
            return std::nullopt;
        const Package& package = m_extension.package;
        for (const Need& need : m_program.needs)
            if (m_extension.framework.empty() && frameworkNamed(need.module) != nullptr &&
                dependsOn(package, need.module))
                m_extension.framework = need.module;
        m_extension.isIncidental = m_extension.framework.empty() && (isReadyMade() || cameAlong());
        m_extension.rebuild = rebuildOf(package);
        readCudaMajor();
        return m_extension;
    }

private:
    void readUseOfTorch(const Path& library, const Path& torchsFolder) {
        const ElfFacts elf = readElf(library);
        std::vector<std::string> linked = elf.needed;
        std::erase_if(linked, [](const std::string& name) {
            return !name.starts_with("libtorch.") && !name.starts_with("libtorch_") && !name.starts_with("libc10");
        });
        if (linked.empty() || elf.state != ElfFacts::State::Whole)
            return;
        m_extension.framework = "torch";
        if (m_extension.library.empty())
            m_extension.library = library;
        std::vector<std::string> names = importsOf(library);
        std::erase_if(names, std::not_fn(isTorchsSymbol));
        m_extension.isTiedToRelease =
            m_extension.isTiedToRelease ||
            std::ranges::any_of(names, [](const std::string& name) { return name.starts_with("_Z"); });
        // Beside a build for the CPU, a package leaves its library for CUDA alone.
        const bool isLoaded =
            std::ranges::all_of(linked, [&](const std::string& name) { return isFile(torchsFolder / name); });
        if (!isLoaded || !m_extension.missingSymbol.empty() || hasVariants(library, m_libraries))
            return;
        std::vector<Path> providers = matching(torchsFolder, "lib*.so");
        append(providers, m_libraries);
        for (const Path& provider : providers) {
            // What a damaged file lacks is another rule's business.
            if (names.empty() || readElf(provider).state != ElfFacts::State::Whole)
                return;
            names = withoutExportsOf(provider, std::move(names));
        }
        if (!names.empty()) {
            m_extension.missingSymbol = names.front();
            m_extension.library = library;
        }
    }

    /// PyPI's torchvision has no label in its name, but its version.py says 0.19.1+cu121.
    void readCudaMajor() {
        const Package& package = m_extension.package;
        if (const std::optional<Version> cuda =
                cudaInLabel(toText(textOf(package.site() / package.name / "version.py"))))
            m_extension.cudaMajor = cuda->major();
    }

    bool isReadyMade() const {
        return textOf(m_extension.package.info / "WHEEL").find("manylinux") != std::string::npos;
    }

    bool cameAlong() const {
        return std::ranges::any_of(m_program.packages, [&](const Package& other) {
            return other.name != m_extension.package.name && dependsOn(other, m_extension.package.name);
        });
    }

    const Program& m_program;
    std::vector<Path> m_libraries;
    Extension m_extension;
};

} // namespace

std::vector<Extension> extensionsOf(const Program& program) {
    std::vector<Extension> extensions;
    for (const Package& package : program.packages) {
        const bool isFrameworks = std::ranges::any_of(
            frameworks(), [&](const Framework& one) { return contains(one.packages, package.name); });
        const bool isHidden = program.package(package.name) != &package;
        if (!package.isNvidias() && !isFrameworks && !isHidden)
            if (const std::optional<Extension> extension = ExtensionReader(package, program).read())
                extensions.push_back(*extension);
    }
    return extensions;
}

} // namespace core
