#include "core/packages/python/build_declaration.h"

#include "core/model/marker.h"
#include "core/system/files.h"

#include <QRegularExpression>
#include <QUrl>

namespace core {
namespace {

/// Where the new build holds, as markers.
struct Reach {
    std::string here = markerForHere(), elsewhere = markerForElsewhere();
    bool isOnePython = false;
};

std::string pythonReleaseOf(const Program& program) {
    return "3." + toText(program.pythonTag()).mid(3).remove('t').toStdString();
}

std::string both(const std::string& marker, const std::string& other) {
    return marker.empty() ? other : "(" + marker + ") and (" + other + ")";
}

std::string withMarker(const std::string& requirement, const std::string& marker) {
    return tomlString(marker.empty() ? requirement : requirement + "; " + marker);
}

class BuildDeclarer {
public:
    BuildDeclarer(TomlEditor& manifest, const PackageRequest& request, const Program& program, Reach reach)
        : m_manifest(manifest), m_request(request), m_reach(std::move(reach)),
          m_isPoetrys(program.management.project->tool == Project::Tool::Poetry) {
        m_values["python_version"] = pythonReleaseOf(program);
        const std::vector<TomlView> environments = elementsOf(manifest.at({"tool", "uv", "environments"}));
        m_projectIsForHere = !environments.empty() && std::ranges::all_of(environments, [this](TomlView marker) {
            return isOnlyForHere(stringIn(marker));
        });
    }

    Expected<> declare() {
        for (const std::string& name : m_request.removed) {
            TRY(declareInStandardTables(name, nullptr));
            TRY(declareInPoetrysTables(name, ""));
        }
        for (const Requirement& wanted : m_request.wanted)
            TRY(m_isPoetrys ? declareForPoetry(wanted) : declareForUv(wanted));
        for (const BuildIndex& index : m_request.source.buildIndexes)
            TRY(declareIndex(index));
        return {};
    }

private:
    bool mayHoldHere(const std::string& marker) const { return markerHolds(toText(marker), m_values) != false; }

    /// Such a line is changed where it stands. Any other is split in two.
    bool isOnlyForHere(const std::string& marker) const {
        const Environment mac{{"sys_platform", "darwin"}, {"platform_system", "Darwin"}};
        const Environment windows{{"sys_platform", "win32"}, {"platform_system", "Windows"}};
        const bool isForLinux =
            markerHolds(toText(marker), mac) == false && markerHolds(toText(marker), windows) == false;
        return marker == m_reach.here || (!m_reach.isOnePython && (isForLinux || m_projectIsForHere));
    }

    std::vector<TomlKeys> standardLists() const {
        std::vector<TomlKeys> lists{{"project", "dependencies"}, {"tool", "uv", "dev-dependencies"}};
        for (const auto& [extra, list] : entriesOf(m_manifest.at({"project", "optional-dependencies"})))
            lists.push_back({"project", "optional-dependencies", extra});
        for (const auto& [group, list] : entriesOf(m_manifest.at({"dependency-groups"})))
            lists.push_back({"dependency-groups", group});
        return lists;
    }

    /// The project's own extras of it stay, less those that choose a CUDA.
    std::string textOf(Requirement wanted, const std::vector<std::string>& declaredExtras = {}) const {
        wanted.specifier = declaredSpecifierOf(wanted, m_request.source);
        for (const std::string& extra : declaredExtras)
            if (!extra.starts_with("cuda") && extra != "cpu")
                appendOnce(wanted.extras, extra);
        return wanted.text();
    }

    /// `wanted` is null for a package that is to go. Returns whether the project names the package.
    Expected<bool> declareInStandardTables(const std::string& name, const Requirement* wanted) {
        bool isNamed = false;
        for (const TomlKeys& list : standardLists()) {
            for (size_t index = elementsOf(m_manifest.at(list)).size(); index-- > 0;) {
                const auto line = [&] { return m_manifest.at(list)[index]; };
                const Declaration old = Declaration::parse(toText(stringIn(line())));
                if (old.name != name || !mayHoldHere(old.marker))
                    continue;
                isNamed = true;
                const QString requirement = old.text.section(';', 0, 0).trimmed();
                const std::string text = wanted != nullptr ? textOf(*wanted, Requirement::of(requirement).extras) : "";
                if (isOnlyForHere(old.marker)) {
                    TRY(wanted != nullptr ? m_manifest.replace(line(), withMarker(text, old.marker))
                                          : m_manifest.eraseElement(line()));
                    continue;
                }
                // After an address, the semicolon needs a space before it.
                const std::string kept = requirement.toStdString() + (requirement.contains('@') ? " " : "");
                TRY(m_manifest.replace(line(), withMarker(kept, both(old.marker, m_reach.elsewhere))));
                if (wanted != nullptr)
                    TRY(m_manifest.insertBefore(line(), withMarker(text, both(old.marker, m_reach.here))));
            }
        }
        return isNamed;
    }

    Expected<> addToDependencies(const Requirement& wanted) {
        if (std::ranges::any_of(elementsOf(m_manifest.at({"project", "dynamic"})),
                                [](TomlView field) { return stringIn(field) == "dependencies"; }))
            return refuse(Text::tr("The project's dependencies are not listed in its pyproject.toml."),
                          phrase(Text::tr("Ask for %1 where they are, and sync."), wanted.text()));
        return m_manifest.prepend({"project", "dependencies"}, withMarker(textOf(wanted), m_reach.here));
    }

    /// The key of a table that is that package's name, however it is spelled; empty if there is none.
    TomlKeys keysOf(const std::string& name, TomlKeys table) const {
        for (const auto& [key, value] : entriesOf(m_manifest.at(table))) {
            if (normalisedName(toText(key)) == name) {
                table.push_back(key);
                return table;
            }
        }
        return {};
    }

    /// A source of uv's and a dependency of Poetry's are alike: one table, or a list of them that markers tell apart.
    /// Those that are there come to hold only elsewhere, and `fields`, unless empty, make the one that holds here.
    Expected<> setAlternative(const TomlKeys& keys, const std::string& fields) {
        const std::string markerKey = m_isPoetrys ? "markers" : "marker";
        const std::string entry = "{ " + fields + ", " + markerKey + " = " + tomlString(m_reach.here) + " }";
        if (const TomlView value = m_manifest.at(keys); value && !value.is_array()) {
            const std::string written = m_manifest.textOf(value);
            TRY(m_manifest.replace(value, value.is_string() ? "[{ version = " + written + " }]" : "[" + written + "]"));
        }
        for (size_t index = elementsOf(m_manifest.at(keys)).size(); index-- > 0;) {
            const TomlView old = m_manifest.at(keys)[index];
            const std::string marker = stringIn(old[markerKey]);
            if (!mayHoldHere(marker) || !contains(std::array{"", "linux"}, stringIn(old["platform"])))
                continue;
            if (old["extra"] || old["group"] || marker.find("extra") != std::string::npos)
                return refuse(
                    phrase(Text::tr("The project chooses its build of %1 by an extra or a group."), keys.back()),
                    phrase(Text::tr("Sync with one that gives %1, or add such a one."),
                           m_request.wanted.front().text()));
            TRY(isOnlyForHere(marker)
                    ? m_manifest.eraseElement(old)
                    : m_manifest.setInInlineTable(old, markerKey, tomlString(both(marker, m_reach.elsewhere))));
        }
        if (!fields.empty())
            return m_manifest.prepend(keys, entry);
        return m_manifest.at(keys) && !m_manifest.at(keys)[0] ? m_manifest.eraseKey(keys) : Expected<>();
    }

    /// uv ignores the source of a package that the project does not name itself.
    Expected<> declareForUv(const Requirement& wanted) {
        if (!TRY(declareInStandardTables(wanted.wheel, &wanted)))
            TRY(addToDependencies(wanted));
        const BuildIndex* index = m_request.source.buildIndexOf(wanted.wheel);
        TomlKeys source = keysOf(wanted.wheel, {"tool", "uv", "sources"});
        if (source.empty())
            source = {"tool", "uv", "sources", wanted.wheel};
        return setAlternative(source, index != nullptr ? "index = " + tomlString(nameOf(*index)) : "");
    }

    /// Returns whether one of them names the package.
    Expected<bool> declareInPoetrysTables(const std::string& name, const std::string& fields) {
        std::vector<TomlKeys> tables{{"tool", "poetry", "dependencies"}, {"tool", "poetry", "dev-dependencies"}};
        for (const auto& [group, table] : entriesOf(m_manifest.at({"tool", "poetry", "group"})))
            tables.push_back({"tool", "poetry", "group", group, "dependencies"});
        bool isNamed = false;
        for (const TomlKeys& table : m_isPoetrys ? tables : std::vector<TomlKeys>()) {
            if (const TomlKeys keys = keysOf(name, table); !keys.empty()) {
                TRY(setAlternative(keys, fields));
                isNamed = true;
            }
        }
        return isNamed;
    }

    /// Beside the standard table, an entry in Poetry's own only adds its source.
    Expected<> declareForPoetry(const Requirement& wanted) {
        const bool isInStandardTables = TRY(declareInStandardTables(wanted.wheel, &wanted));
        const bool usesStandardTable = m_manifest.at({"project", "dependencies"}).is_array();
        std::vector<std::string> fields;
        if (!isInStandardTables) {
            fields.push_back("version = " + tomlString(declaredSpecifierOf(wanted, m_request.source)));
            if (!wanted.extras.empty())
                fields.push_back(phrase("extras = [\"%1\"]", joined(wanted.extras, "\", \"")).toStdString());
        }
        const BuildIndex* index = m_request.source.buildIndexOf(wanted.wheel);
        if (index != nullptr)
            fields.push_back("source = " + tomlString(nameOf(*index)));
        const std::string entry = joined(fields).toStdString();
        if (TRY(declareInPoetrysTables(wanted.wheel, entry)))
            return {};
        if (usesStandardTable && !isInStandardTables)
            TRY(addToDependencies(wanted));
        if (usesStandardTable && index == nullptr)
            return {};
        return setAlternative({"tool", "poetry", "dependencies", wanted.wheel}, entry);
    }

    TomlKeys indexList() const {
        return m_isPoetrys ? TomlKeys{"tool", "poetry", "source"} : TomlKeys{"tool", "uv", "index"};
    }

    static bool isSameAddress(TomlView declared, const BuildIndex& index) {
        const QUrl address(toText(stringIn(declared["url"])));
        return address.matches(QUrl(index.address), QUrl::StripTrailingSlash | QUrl::RemoveUserInfo);
    }

    /// The project may have that index already, under a name of its own.
    std::string nameOf(const BuildIndex& index) const {
        for (const TomlView declared : elementsOf(m_manifest.at(indexList())))
            if (isSameAddress(declared, index) && declared["name"])
                return stringIn(declared["name"]);
        return index.name;
    }

    Expected<> declareIndex(const BuildIndex& index) {
        const std::string name = nameOf(index);
        const std::string address = tomlString(index.address.chopped(1).toStdString());
        for (const TomlView declared : elementsOf(m_manifest.at(indexList())))
            if (stringIn(declared["name"]) == name)
                return isSameAddress(declared, index) ? Expected<>() : m_manifest.replace(declared["url"], address);
        return m_manifest.appendTable(indexList(), {"name = " + tomlString(name), "url = " + address,
                                                    m_isPoetrys ? "priority = \"explicit\"" : "explicit = true"});
    }

    TomlEditor& m_manifest;
    const PackageRequest& m_request;
    Reach m_reach;
    bool m_isPoetrys;
    bool m_projectIsForHere = false; ///< It locks for no other system.
    Environment m_values = markerValuesHere();
};

Expected<ProjectCopy> copyWithBuildFor(const Reach& reach, const PackageRequest& request, const Project& project,
                                       PackagePlanBuilder& builder) {
    ProjectCopy copy = TRY(ProjectCopy::make(project, builder));
    TomlEditor manifest = TRY(TomlEditor::of(textOf(copy.manifest()), project.manifest));
    TRY(BuildDeclarer(manifest, request, builder.program(), reach).declare());
    TRY(copy.setManifest(manifest.text(), builder));
    return copy;
}

} // namespace

std::string declaredSpecifierOf(const Requirement& wanted, const PackageSource& source) {
    const QString specifier = toText(wanted.specifier).replace("===", "==");
    return (source.buildIndexOf(wanted.wheel) != nullptr ? specifier.section('+', 0, 0) : specifier).toStdString();
}

Expected<ProjectCopy> copyWithBuild(const PackageRequest& request, const Project& project, PackagePlanBuilder& builder,
                                    const std::function<Expected<>(const ProjectCopy&)>& lock) {
    ProjectCopy forAllPythons = TRY(copyWithBuildFor({}, request, project, builder));
    const Expected<> locked = lock(forAllPythons);
    if (locked)
        return forAllPythons;
    const std::string python = pythonReleaseOf(builder.program());
    const Reach reach{.here = markerForHere() + " and python_version == '" + python + "'",
                      .elsewhere = markerForElsewhere() + " or python_version != '" + python + "'",
                      .isOnePython = true};
    ProjectCopy forThisPython = TRY(copyWithBuildFor(reach, request, project, builder));
    if (locked.error().kind == Error::Kind::Cancelled || !lock(forThisPython))
        return tl::unexpected(locked.error());
    return forThisPython;
}

void passLogins(const PackageSource& source, const QString& beginning, PackagePlanBuilder& builder) {
    static const QRegularExpression other("[^A-Z0-9]");
    for (const BuildIndex& index : source.buildIndexes) {
        if (index.login.isEmpty())
            continue;
        const QString name = beginning + toText(index.name).toUpper().replace(other, "_");
        const auto decoded = [](const QString& part) { return QUrl::fromPercentEncoding(part.toUtf8()).toStdString(); };
        builder.variables()[(name + "_USERNAME").toStdString()] = decoded(index.login.section(':', 0, 0));
        builder.variables()[(name + "_PASSWORD").toStdString()] = decoded(index.login.section(':', 1));
        builder.note(phrase(Text::tr("The index's login is not written into the project. To sync, set %1 and %2."),
                            name + "_USERNAME", name + "_PASSWORD"));
    }
}

} // namespace core
