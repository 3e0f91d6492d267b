#include "core/planning/placement.h"

#include "core/cudnn/copies.h"
#include "core/cudnn/headers.h"
#include "core/scan/disk_reader.h"
#include "core/system/files.h"
#include "installer/journal/codec.h"

#include <QRegularExpression>

namespace core {
namespace {

using namespace installer;

bool isNvidiaHeader(const std::string& name) {
    static const QRegularExpression known(
        R"(^cudnn(_(version|backend|graph|(ops|cnn|adv)(_infer|_train)?))?(_v\d+)?\.h$)");
    return toText(name).contains(known);
}

class Placement {
public:
    Placement(PlanBuilder& builder, const Release& release, Path libraries, Path headers)
        : m_builder(builder), m_machine(builder.machine()), m_release(release), m_libraries(std::move(libraries)),
          m_headers(std::move(headers)), m_major(release.version.major()) {
        const auto& group = m_machine.cudnnGroup;
        if (group && group->manages(m_libraries / "libcudnn.so"))
            m_group = &*group;
    }

    Expected<> plan() {
        for (const auto& [stem, content] : m_release.libraries) {
            const LibraryName name{stem};
            const std::string full = name.linkerName() + "." + m_release.version.toString().toStdString();
            TRY(putFile(m_libraries / full, content));
            TRY(putLink(m_libraries / name.soname(m_major), full));
            TRY(putPlainName(m_libraries / name.linkerName(), m_libraries / name.soname(m_major)));
        }
        for (const auto& [name, content] : m_release.staticLibraries)
            TRY(putFile(m_libraries / name, content));
        for (const auto& [name, target] : m_release.staticLinks)
            TRY(putPlainName(m_libraries / name, m_libraries / target));
        TRY(putHeaders());
        TRY(retireStale());
        if (m_group != nullptr)
            selectAlternative();
        return {};
    }

private:
    Expected<> change(const Step& step) {
        if (const Ownership owner = m_machine.owners.of(pathOf(step)); owner.isPackaged())
            return refuse(
                phrase(Text::tr("%1 belongs to the %2 package %3, and only %2 should replace it."), pathOf(step),
                       nameOf(owner.manager), owner.package),
                phrase(
                    Text::tr("Upgrade that package, or run \"%1\" first. A personal install (--user) leaves it alone."),
                    owner.removeCommand));
        m_builder.add(step);
        return {};
    }

    Expected<> putFile(const Path& path, const Content& content) {
        m_wanted.insert(path);
        const FileFacts now = currentFactsOf(path);
        const bool rightOwner = !m_builder.needsRoot(path) || now.user == 0;
        if (now.isLink() || now.size != content.size || !rightOwner || hashFile(path).value_or("") != content.sha256)
            return change(PutFile{path, content.size, content.sha256, content.source});
        if (const unsigned mode = installedMode(path.filename().native()); now.mode != mode)
            m_builder.add(SetMode{path, mode});
        return {};
    }

    Expected<> putLink(const Path& path, const Path& target) {
        m_wanted.insert(path);
        return currentFactsOf(path).target == target ? Expected<>() : change(PutLink{path, target});
    }

    /// A name for building with. Where alternatives manage those, it follows the group.
    Expected<> putPlainName(const Path& link, const Path& target) {
        if (m_group == nullptr)
            return putLink(link, target.filename());
        m_wanted.insert(link);
        if (m_release.headers.empty())
            return {};
        m_followers[link] = target;
        const bool inTheWay = isLink(link) ? !m_group->manages(link) : isFile(link);
        return inTheWay ? change(Retire{link}) : Expected<>();
    }

    Expected<> putHeaders() {
        static const QRegularExpression versioned(R"(_v\d+\.h$)");
        for (const auto& [name, content] : m_release.headers) {
            if (m_group == nullptr) {
                TRY(putFile(m_headers / name, content));
            } else if (!toText(name).contains(versioned)) {
                // As NVIDIA's packages do: one set of headers for each major, side by side.
                const Path own = m_group->group.link.parent_path() / hostTriplet() /
                                 (Path(name).stem().string() + "_v" + std::to_string(m_major) + ".h");
                TRY(putFile(own, content));
                TRY(putPlainName(m_group->group.link.parent_path() / name, own));
            }
        }
        return {};
    }

    Expected<> retire(const Path& path) {
        return m_wanted.contains(path) || (m_group != nullptr && m_group->manages(path)) ? Expected<>()
                                                                                         : change(Retire{path});
    }

    Expected<> retireStale() {
        Disk disk;
        DiskReader(disk).readFolder(m_libraries);
        DiskReader(disk).readFolder(m_headers);
        const LibraryFolder folder = librariesIn(disk, m_libraries);
        for (const Library& library : folder.libraries) {
            // Another major's link for building, or a false one that these files would bring to life.
            const bool strayLink =
                library.isLink() && !m_machine.owners.of(library.path).isPackaged() &&
                (!library.name.major() || m_wanted.contains(m_libraries / library.target.filename()));
            if (library.identity().major() == m_major || library.name.major() == m_major || strayLink)
                TRY(retire(library.path));
        }
        // The same release's extras are kept, so that installing a smaller package of it takes nothing away.
        const HeaderSet headers = headersIn(disk, m_headers);
        const Installation* before = m_machine.installationIn(m_libraries);
        if (m_group != nullptr ||
            (headers.version == m_release.version && (before == nullptr || before->cudaMajor == m_release.cudaMajor)))
            return {};
        for (const FileFacts& file : folder.staticLibraries)
            TRY(retire(file.path));
        const std::vector<std::string> included = includedHeaders(textOf(m_headers / "cudnn.h"));
        for (const FileFacts& header : headers.files)
            if (isNvidiaHeader(header.fileName()) || contains(included, header.fileName()) ||
                m_machine.owners.of(header.path).manager == Manager::CudnnSetup)
                TRY(retire(header.path));
        return {};
    }

    void selectAlternative() {
        const AlternativesGroup& group = m_group->group;
        if (!m_followers.contains(group.link))
            return;
        SetAlternative set{group.name, m_followers.at(group.link),
                           SetAlternative::Registration{group.link, 10 * m_major, {}}};
        if (const auto* known = findIf(group.choices, [&](const auto& choice) { return choice.target == set.target; }))
            set.registration->priority = known->priority;
        bool differs = false;
        for (const auto& entry : m_followers) {
            const Path& link = entry.first;
            const auto* name =
                findIf(m_group->names, [&](const Alternatives::Name& one) { return one.link.path == link; });
            differs =
                differs || name == nullptr ||
                realPathToBe(name->selector.target.parent_path()) / name->selector.target.filename() != entry.second ||
                !name->link.isLink();
            if (link == group.link)
                continue;
            const size_t index = name == nullptr ? 0 : static_cast<size_t>(name - m_group->names.data());
            const std::string derived = toText(link.filename()).replace('.', '_').toStdString();
            set.registration->followers.push_back(
                index > 0 ? Follower{group.followers[index - 1].name, group.followers[index - 1].link, entry.second}
                          : Follower{derived, link, entry.second});
        }
        if (differs)
            m_builder.add(set);
    }

    PlanBuilder& m_builder;
    const Machine& m_machine;
    const Release& m_release;
    Path m_libraries, m_headers;
    int m_major;
    const Alternatives* m_group = nullptr;
    std::set<Path> m_wanted;
    std::map<Path, Path> m_followers;
};

} // namespace

Expected<> placeRelease(PlanBuilder& builder, const std::shared_ptr<const Release>& release, const Path& libraries,
                        const Path& headers) {
    builder.use(release);
    if (release->headers.empty())
        builder.note(
            Text::tr("This package has no headers. Programs can run with it, but cannot be compiled against it."));
    return Placement(builder, *release, libraries, headers).plan();
}

} // namespace core
