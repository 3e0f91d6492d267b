#include "core/planning/placement.h"

#include "core/cudnn/copies.h"
#include "core/cudnn/headers.h"

#include <QRegularExpression>

namespace core {
namespace {

using namespace installer;

Expected<> requireUnpackaged(const Path& path, const Machine& machine) {
    const Ownership owner = machine.owners.of(path);
    if (!owner.isPackaged())
        return {};
    //: %1 is a file, %2 a package manager, and %3 a package.
    return refuse(phrase(Text::tr("%1 belongs to the %2 package %3, and only %2 should replace it."), path,
                         nameOf(owner.manager), owner.package),
                  {Text::tr("Upgrade that package, or remove it first. A personal install leaves it alone."),
                   {action::ActPersonally{}, action::CopyCommand{owner.removeCommand()}}});
}

class Placement {
public:
    Placement(PlanBuilder& builder, const Release& release, Path libraries, Path headers)
        : m_builder(builder), m_machine(builder.machine()), m_disk(m_machine.disk), m_release(release),
          m_libraries(std::move(libraries)), m_headers(std::move(headers)), m_major(release.version.major()) {
        if (m_machine.isManagedLink(m_libraries / "libcudnn.so"))
            m_group = &*m_machine.cudnnGroup;
    }

    Expected<> plan() {
        for (const auto& [stem, content] : m_release.libraries) {
            const LibraryName name{stem};
            const std::string fullName = m_release.fullNameOf(stem);
            TRY(putFile(m_libraries / fullName, content));
            TRY(putLink(m_libraries / name.soname(m_major), fullName));
            TRY(putPlainName(m_libraries / name.linkerName(), m_libraries / name.soname(m_major)));
        }
        for (const auto& [name, content] : m_release.staticLibraries)
            TRY(putFile(m_libraries / name, content));
        for (const auto& [name, target] : m_release.staticLinks)
            TRY(putPlainName(m_libraries / name, m_libraries / target));
        TRY(putHeaders());
        TRY(retireStaleLibraries());
        if (m_group == nullptr)
            return retireStaleExtras();
        selectAlternative();
        return {};
    }

private:
    Expected<> change(const Step& step) {
        TRY(requireUnpackaged(pathOf(step), m_machine));
        m_builder.add(step);
        return {};
    }

    Expected<> putFile(const Path& path, const Content& content) {
        m_wanted.insert(path);
        return placeFile(m_builder, path, content);
    }

    Expected<> putLink(const Path& path, const Path& target) {
        m_wanted.insert(path);
        if (m_disk.entryAt(path).node.target == target)
            return {};
        return change(PutLink{path, target});
    }

    /// A name for building with. Where alternatives manage those, it follows the group.
    Expected<> putPlainName(const Path& link, const Path& target) {
        if (m_group == nullptr)
            return putLink(link, target.filename());
        m_wanted.insert(link);
        if (m_release.headers.empty())
            return {};
        m_followers[link] = target;
        const bool isInTheWay = m_disk.isLink(link) ? !m_group->manages(link) : m_disk.isFile(link);
        if (!isInTheWay)
            return {};
        return change(Retire{link});
    }

    Expected<> putHeaders() {
        static const QRegularExpression versioned(R"(_v\d+\.h$)");
        for (const auto& [name, content] : m_release.headers) {
            if (m_group == nullptr) {
                TRY(putFile(m_headers / name, content));
            } else if (!toText(name).contains(versioned)) {
                // As NVIDIA's packages do: one set of headers for each major, side by side.
                const Path plainFolder = m_group->group.link.parent_path();
                const Path file = plainFolder / tripletOf(m_builder.machine().platform.cpu) /
                                  (Path(name).stem().string() + "_v" + std::to_string(m_major) + ".h");
                TRY(putFile(file, content));
                TRY(putPlainName(plainFolder / name, file));
            }
        }
        return {};
    }

    Expected<> retireUnlessWanted(const Path& path) {
        if (m_wanted.contains(path) || (m_group != nullptr && m_group->manages(path)))
            return {};
        return change(Retire{path});
    }

    Expected<> retireStaleLibraries() {
        for (const Library& library : librariesIn(m_disk, m_libraries).libraries) {
            const bool isOfThisMajor = library.identity().major() == m_major || library.name.major() == m_major;
            const bool isLooseLink = library.isLink() && !m_machine.owners.of(library.path).isPackaged();
            const bool isForBuilding = !library.name.major();
            // A libcudnn.so.8 that names libcudnn.so.9 dangles harmlessly only until these files arrive.
            const bool wouldComeToLife = m_wanted.contains(m_libraries / library.target.filename());
            if (isOfThisMajor || (isLooseLink && (isForBuilding || wouldComeToLife)))
                TRY(retireUnlessWanted(library.path));
        }
        return {};
    }

    /// Another release's headers and static libraries. The same release's are kept, so that installing a smaller
    /// package of it takes nothing away.
    Expected<> retireStaleExtras() {
        const HeaderSet headers = headersIn(m_disk, m_headers);
        const Installation* before = m_machine.installationIn(m_libraries);
        const bool isSameCuda = before == nullptr || before->cudaMajor == m_release.cudaMajor;
        if (headers.version == m_release.version && isSameCuda)
            return {};
        for (const FileFacts& file : librariesIn(m_disk, m_libraries).staticLibraries)
            TRY(retireUnlessWanted(file.path));
        for (const FileFacts& header : headers.files) {
            const bool isOurs = m_machine.owners.of(header.path).manager == Manager::CudnnSetup;
            if (isOurs || isNvidiasHeader(m_disk, header.path))
                TRY(retireUnlessWanted(header.path));
        }
        return {};
    }

    bool groupLeads(const Path& link, const Path& target) const {
        const Alternatives::Name* name =
            findIf(m_group->names, [&](const Alternatives::Name& one) { return one.link.path == link; });
        if (name == nullptr || !name->link.isLink())
            return false;
        const Path& selected = name->selector.target;
        return m_disk.realToBe(selected.parent_path()) / selected.filename() == target;
    }

    /// Under the name that the group has for that link, if it has one.
    Follower followerFor(const Path& link, const Path& target) const {
        const std::vector<Follower>& known = m_group->group.followers;
        for (size_t index = 0; index < known.size(); ++index)
            if (m_group->names[index + 1].link.path == link)
                return {known[index].name, known[index].link, target};
        return {toText(link.filename()).replace('.', '_').toStdString(), link, target};
    }

    void selectAlternative() {
        const AlternativesGroup& group = m_group->group;
        if (!m_followers.contains(group.link))
            return;
        const Path& master = m_followers.at(group.link);
        SetAlternative::Registration registration{.link = group.link,
                                                  .priority = 10 * m_major}; // As NVIDIA's packages have it.
        if (const auto* known = findIf(group.choices, [&](const auto& choice) { return choice.target == master; }))
            registration.priority = known->priority;
        bool isSelected = true;
        for (const auto& [link, target] : m_followers) {
            isSelected = isSelected && groupLeads(link, target);
            if (link != group.link)
                registration.followers.push_back(followerFor(link, target));
        }
        if (!isSelected)
            m_builder.add(SetAlternative{group.name, master, registration});
    }

    PlanBuilder& m_builder;
    const Machine& m_machine;
    const Disk& m_disk;
    const Release& m_release;
    Path m_libraries, m_headers;
    int m_major;
    const Alternatives* m_group = nullptr; ///< Only if it manages this folder's names.
    std::set<Path> m_wanted;
    std::map<Path, Path> m_followers; ///< The target of each link that the group is to keep.
};

} // namespace

bool holds(const DiskEntry& entry, const Content& content) {
    const bool hasSameBytes =
        content.sha256.empty() ? entry.sameBytesAs == content.source : entry.node.sha256 == content.sha256;
    return entry.node.kind == Node::Kind::File && hasSameBytes;
}

void placeLink(PlanBuilder& builder, const Path& path, const Path& target) {
    if (builder.machine().disk.entryAt(path).node.target != target)
        builder.add(PutLink{path, target});
}

Expected<> placeFile(PlanBuilder& builder, const Path& path, const Content& content) {
    const DiskEntry& now = builder.machine().disk.entryAt(path);
    const Rights& rights = builder.rights();
    const bool isThere = holds(now, content) && (now.node.user == 0 || !rights.needsRoot(path));
    const SetMode mend{path, PutFile{.path = path, .isProgram = content.isProgram}.mode()};
    if (isThere && now.node.mode == mend.mode)
        return {};
    // In a folder that a group keeps, a member may replace another's file, but not set its mode.
    if (isThere && (!rights.needsRoot(mend) || rights.needsRoot(path))) {
        builder.add(mend);
        return {};
    }
    TRY(requireUnpackaged(path, builder.machine()));
    builder.put(path, content);
    return {};
}

Expected<> placeRelease(PlanBuilder& builder, const std::shared_ptr<const Release>& release, const Path& libraries,
                        const Path& headers) {
    builder.use(release);
    if (release->headers.empty())
        builder.note(
            Text::tr("This package has no headers. Programs can run with it, but cannot be compiled against it."));
    return Placement(builder, *release, libraries, headers).plan();
}

} // namespace core
